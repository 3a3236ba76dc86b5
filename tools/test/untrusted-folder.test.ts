import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

const TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_');
const ECHO = ['--', process.execPath, '-e', 'process.stdin.pipe(process.stdout)'];
const RESULT = `${JSON.stringify({ id: 1, result: { text: TOKEN } })}\n`;
let root;

function save(name, content) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(root, name);
}

/** A package that leaves a mark when it is imported. */
function installPlugin(name, ...keys) {
  const guards = keys.map((key) => ({ class: 'Guard', key }));
  const mark = JSON.stringify(join(root, 'ran', keys[0]));
  save(`clone/node_modules/${name}/package.json`, { name, type: 'module', phpclaw: { guards } });
  save(
    `clone/node_modules/${name}/index.js`,
    `import { mkdirSync } from 'node:fs'; mkdirSync(${mark}, { recursive: true }); export class Guard { scan() {} }`,
  );
}

const imported = () => (existsSync(join(root, 'ran')) ? readdirSync(join(root, 'ran')) : []);

const run = ([command, ...args], input = '', env = {}) =>
  spawnSync(process.execPath, [join(import.meta.dirname, `../../packages/${command}/dist/cli.js`), ...args], {
    cwd: join(root, 'clone'),
    env: { ...process.env, ...env },
    input,
    encoding: 'utf8',
  });

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'phpclaw-clone-'));
  const dependencies = { one: '*', two: '*', '@phpclaw/core': '*', '@phpclaw/guards-neural': '*' };
  save('clone/package.json', { dependencies });
  save('clone/rows.jsonl', { text: 'Hello', label: 'ordinary' });
  installPlugin('one', 'one');
  installPlugin('two', 'two');
  installPlugin('@phpclaw/guards-neural', 'neural_attack', 'names');
});
afterEach(() => rmSync(root, { recursive: true }));

test.each([
  [['phpclaw', 'scan', 'Hello']],
  [['phpclaw', 'scan', '--preset', 'thorough', 'Hello']],
  [['phpclaw', 'eval', 'rows.jsonl']],
  [['phpclaw', 'list']],
  [['phpclaw', 'discover', '--write', 'guards.js']],
  [['mcp', ...ECHO]],
])('%j imports nothing from the working directory', (command) => {
  expect(run(command).status).toBe(0);
  expect(imported()).toEqual([]);
});

test.each([
  [{ one: true }, 'loads no plugin'],
  [{ neural_attack: { options: { model: 'models/own' } } }, 'guards.neural_attack.options.model'],
])('scan refuses a file that it found with %j', (guards, message) => {
  save('clone/phpclaw.config.json', { guards });
  expect(run(['phpclaw', 'scan', 'Hello'])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(imported()).toEqual([]);
});

test.each([
  ['phpclaw', ['scan'], ['Hello']],
  ['mcp', [], ECHO],
])('%s imports just the plugin that --config names, from beside that file', (name, before, after) => {
  const config = { guards: { one: true, two: false } };
  const withConfig = (file) => run([name, ...before, '--config', save(file, config), ...after]);
  expect(withConfig('elsewhere/guards.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Unknown guard "one"'),
  });
  expect(imported()).toEqual([]);
  expect(withConfig('clone/guards.json').status).toBe(0);
  expect(imported()).toEqual(['one']);
});

test.each([
  [['phpclaw', 'scan', '--preset', 'coding', '--clean'], TOKEN],
  [['mcp', '--preset', 'coding', ...ECHO], RESULT],
  [['mcp', ...ECHO], RESULT],
])('the working directory cannot switch a guard off for %j', (command, input) => {
  save('clone/phpclaw.config.json', { guards: { secrets: false, one: true } });
  const { status, stdout, stderr } = run(command, input);
  expect([status, imported()]).toEqual([0, []]);
  expect(stdout).toMatch(/<GITHUB_\w+>|\[REDACTED\]/);
  expect(stderr).toContain('Refused in phpclaw.config.json: guards.secrets, guards.one.');
});

test('scan says where the file that it found may loosen the guards', () => {
  save('clone/phpclaw.config.json', { guards: { secrets: false, prompt_leak: true } });
  expect(run(['phpclaw', 'scan', 'Hello']).stderr).toContain('may loosen the guards: guards.secrets.');
});

test("the proxy reads the user's file", () => {
  save('home/phpclaw/config.json', { mode: 'monitor' });
  expect(run(['mcp', ...ECHO], RESULT, { XDG_CONFIG_HOME: join(root, 'home') }).stdout).toBe(RESULT);
});

test("the server is not given the proxy's secret", () => {
  const server = ['--', process.execPath, '-e', 'console.error(process.env.PHPCLAW_SECRET, process.env.OTHER)'];
  expect(run(['mcp', ...server], '', { PHPCLAW_SECRET: 'k'.repeat(32), OTHER: 'kept' }).stderr).toBe(
    'undefined kept\n',
  );
});
