// Gives every workspace package its targets, so that none can be left out. Their inputs are in nx.json.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

const ESLINT = 'node --max-old-space-size=4096 node_modules/eslint/bin/eslint.js --max-warnings 0';
const lint = (folder) => `prettier --check --log-level warn ${folder} && ${ESLINT} ${folder}`;

const EVERY_FILE = ['{workspaceRoot}/**/*', { runtime: 'node -v' }];

/** What `npm test` runs. Each tool starts once for the workspace, as its start costs more than most packages do. */
const WHOLE_WORKSPACE = {
  'build-all': {
    command: 'node tools/build.mjs',
    inputs: ['{workspaceRoot}/packages/*/src/**/*', '{workspaceRoot}/tools/*.mjs', 'configuration'],
    outputs: ['{workspaceRoot}/packages/*/dist'],
    cache: true,
  },
  typecheck: { command: 'tsc', inputs: EVERY_FILE, cache: true },
  'lint-all': { command: lint('.'), inputs: EVERY_FILE, cache: true },
  'check-packages': {
    command: 'node tools/check-packages.mjs',
    dependsOn: ['build-all'],
    inputs: EVERY_FILE,
    cache: true,
  },
  'test-all': {
    command: 'vitest run --mode quick',
    dependsOn: ['build-all'],
    inputs: [...EVERY_FILE, 'machine'],
    outputs: ['{workspaceRoot}/.vitest-reports/quick.json'],
    cache: true,
  },
};

export const createNodes = [
  '{packages/*,tools}/package.json',
  (manifests, _, { workspaceRoot }) =>
    manifests.map((manifest) => {
      const root = posix.dirname(manifest);
      const { name } = JSON.parse(readFileSync(`${workspaceRoot}/${manifest}`, 'utf8'));
      const targets = {
        test: { command: `vitest run ${root}/test/` },
        lint: { command: lint(root) },
        ...(root === 'tools' ? WHOLE_WORKSPACE : { build: { command: `node tools/build.mjs ${name}` } }),
      };
      return [manifest, { projects: { [root]: { targets } } }];
    }),
];
