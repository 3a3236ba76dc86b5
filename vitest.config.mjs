// With no mode, every test runs against the source. `npm test` runs the mode "quick", and `.ci/run` adds "slow".
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { ALL_TESTS, suites } from './tools/test/support/suites.mjs';

const packages = fileURLToPath(new URL('packages', import.meta.url));

const aliasesInto = (folder, extension) => [
  { find: /^phpclaw$/, replacement: `${packages}/phpclaw/${folder}/index.${extension}` },
  { find: /^@phpclaw\/([^/]+)\/(node|hook)$/, replacement: `${packages}/$1/${folder}/$2.${extension}` },
  { find: /^@phpclaw\/([^/]+)$/, replacement: `${packages}/$1/${folder}/index.${extension}` },
];

// These limits only end a test that hangs. No test measures time.
const PATIENCE = { testTimeout: 1_800_000, hookTimeout: 1_800_000, expect: { poll: { timeout: 120_000 } } };

const onSource = (name, include) => ({
  resolve: { alias: aliasesInto('src', 'ts') },
  test: { name, include, setupFiles: ['tools/test/support/setup.ts'], ...PATIENCE },
});

// Node loads and runs the built packages faster than vitest does their source.
const onBuild = (name, include) => ({
  resolve: { alias: aliasesInto('dist', 'js') },
  test: { ...onSource(name, include).test, server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } } },
});

export default defineConfig(({ mode }) => {
  if (!['quick', 'slow', 'totals'].includes(mode)) return onSource(undefined, ALL_TESTS);

  const { source, build, slow } = suites();
  const quickProjects = [onSource('source', source), onBuild('build', build)];
  const slowProjects = [onBuild('slow', slow)];
  const projects = { quick: quickProjects, slow: slowProjects, totals: [...quickProjects, ...slowProjects] }[mode];
  return {
    test: {
      projects,
      // One worker more than there are cores, since many tests wait for a server or a child process.
      maxWorkers: availableParallelism() + 1,
      reporters: mode === 'totals' ? ['dot'] : ['dot', ['blob', { outputFile: `.vitest-reports/${mode}.json` }]],
      silent: 'passed-only',
    },
  };
});
