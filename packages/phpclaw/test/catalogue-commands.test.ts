import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from 'vitest';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const LABEL = `it's "odd" \\ \${1} */\n\u2028\u001B[2J`;
let app;

const node = (args, cwd = app) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
const phpclaw = (args, cwd = app) => node([join(PACKAGE, 'dist/cli.js'), ...args], cwd);

function installPlugin(more = [{ class: 'Missing' }]) {
  const plugin = join(app, 'node_modules/plugin');
  const guards = [{ class: 'WordGuard', label: LABEL }, { class: 'default' }, ...more];
  mkdirSync(plugin, { recursive: true });
  symlinkSync(PACKAGE, join(app, 'node_modules/phpclaw'), 'junction');
  writeFileSync(join(app, 'package.json'), JSON.stringify({ dependencies: { phpclaw: '*', plugin: '*' } }));
  writeFileSync(join(plugin, 'package.json'), JSON.stringify({ main: 'index.cjs', phpclaw: { guards } }));
  writeFileSync(
    join(plugin, 'index.cjs'),
    'module.exports = Object.assign(class MainGuard { scan() {} }, { WordGuard: class { scan() {} } });',
  );
}

beforeEach(() => {
  app = mkdtempSync(join(tmpdir(), 'phpclaw-commands-'));
});
afterEach(() => rmSync(app, { recursive: true }));

test('src/catalogue.ts is what "phpclaw discover --write src/catalogue.ts" writes today', () => {
  const fresh = join(app, 'catalogue.ts');
  expect(phpclaw(['discover', '--write', fresh], PACKAGE)).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(join(PACKAGE, 'src/catalogue.ts'), 'utf8')).toBe(readFileSync(fresh, 'utf8'));
});

test('list shows the built-in guards outside any application', () => {
  expect(phpclaw(['list']).stdout).toMatch(/^injection +@phpclaw\/guards-injection +1 +on /m);
  const { guards } = JSON.parse(phpclaw(['list', '--json']).stdout);
  expect(guards.filter((guard) => guard.enabledByDefault)).toHaveLength(8);
});

test('list shows each guard once, what was skipped, and no control character', () => {
  installPlugin();
  const { stdout } = phpclaw(['list', '--load']);
  expect(stdout.match(/^injection /gm)).toHaveLength(1);
  expect(stdout).toMatch(/^word +plugin +50 +off +it's .*\[2J$/m);
  expect(stdout).toMatch(/^Skipped plugin: .*"Missing"/m);
  expect(stdout).not.toContain('\u001B');
});

test.each([
  [['--load'], 'no export "Missing"', [{ key: 'word', label: LABEL }, { key: 'main' }]],
  [[], 'Declare its "key"', [{ key: 'word', label: LABEL }]],
])('discover %j writes a module that runs, with manifest strings intact', (flags, skipped, expected) => {
  installPlugin(flags.length > 0 ? [{ class: 'Missing' }] : []);
  expect(phpclaw(['discover', ...flags, '--write', 'guards.mjs'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(skipped),
  });
  const script = `import { GuardCatalogue } from 'phpclaw'; console.log(JSON.stringify(GuardCatalogue.entries()))`;
  const entries = JSON.parse(node(['--import', './guards.mjs', '--input-type=module', '-e', script]).stdout);
  expect(entries.filter((entry) => entry.package === 'plugin')).toMatchObject(expected);
});

test('discover overwrites its own file and no other', () => {
  installPlugin();
  phpclaw(['discover', '--write', 'guards.js']);
  expect(phpclaw(['discover', '--write', 'guards.js']).status).toBe(0);

  writeFileSync(join(app, 'guards.js'), 'mine');
  expect(phpclaw(['discover', '--write', 'guards.js'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did not write it'),
  });
  expect(readFileSync(join(app, 'guards.js'), 'utf8')).toBe('mine');
});

test.each([
  ['guards.json', '{}', 'ends in .js'],
  ['guards.js', undefined, 'no package.json'],
  ['guards.js', '{}', 'npm install phpclaw'],
])('discover refuses %s when package.json is %s', (file, manifest, message) => {
  if (manifest) writeFileSync(join(app, 'package.json'), manifest);
  expect(phpclaw(['discover', '--write', file])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
