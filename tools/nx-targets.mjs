// Gives every workspace package its `test` and `lint` targets, so that none can be left out. Their inputs are in nx.json.
import { posix } from 'node:path';

export const createNodes = [
  '{packages/*,tools}/package.json',
  (manifests) =>
    manifests.map((manifest) => {
      const root = posix.dirname(manifest);
      const report = `.vitest-reports/${posix.basename(root)}.json`;
      const targets = {
        test: {
          command: `vitest run ${root}/test/ --reporter=default --reporter=blob --outputFile.blob=${report}`,
          outputs: [`{workspaceRoot}/${report}`],
        },
        lint: { command: `prettier --check --log-level warn ${root} && eslint --max-warnings 0 ${root}` },
      };
      return [manifest, { projects: { [root]: { targets } } }];
    }),
];
