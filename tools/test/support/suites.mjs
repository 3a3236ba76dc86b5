// Puts each test file in exactly one suite.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { ROOT } from '../../workspace.mjs';

export const ALL_TESTS = ['packages/*/test/**/*.test.ts', 'tools/test/**/*.test.ts'];

const SLOW = [
  // These install packages, build an application or train a model.
  ...['add', 'bundle', 'git-install', 'install', 'publish', 'train'].map((name) => `tools/test/${name}.test.ts`),
  ...['commonjs', 'frameworks', 'next'].map((name) => `tools/test/recipes/${name}.test.ts`),
  // These run a whole deployment on both databases, or crash and restart one.
  ...['console', 'console-team'].map((name) => `tools/test/${name}.test.ts`),
  ...['data', 'durability', 'receiver'].map((name) => `packages/console/test/${name}.test.ts`),
];

const NEEDS_SOURCE = /['"`]\.[^'"`]*\/src\/|\bvi\.(?:mock|doMock|resetModules|importActual)\b/;
const RELATIVE_IMPORT = /(?<=(?:from |import |import\()')\.[^']+(?=')/g;

/** A file that imports from `src`, or replaces modules, would meet two copies of a package beside the build. */
function needsSource(file, seen = new Set()) {
  if (seen.has(file) || !existsSync(file)) return false;
  seen.add(file);
  const code = readFileSync(file, 'utf8');
  const helpers = (code.match(RELATIVE_IMPORT) ?? []).map((path) => join(dirname(file), path.replace(/\.js$/, '.ts')));
  return NEEDS_SOURCE.test(code) || helpers.some((helper) => needsSource(helper, seen));
}

export function suites() {
  const files = { source: [], build: [], slow: [] };
  for (const file of globSync(ALL_TESTS, { cwd: ROOT, ignore: ['**/node_modules'] })) {
    const quick = needsSource(join(ROOT, file)) ? 'source' : 'build';
    files[SLOW.includes(file) ? 'slow' : quick].push(file);
  }
  return files;
}
