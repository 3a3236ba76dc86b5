import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { createGuards, GuardCatalogue } from 'phpclaw';
import { NamesGuard, NeuralAttackGuard } from '@phpclaw/guards-neural';
import { expect, onTestFinished, test, vi } from 'vitest';
import { APPLICATION } from '../../../tools/test/support/application.js';
import { checkEveryday, everydayRows } from '../../phpclaw/test/cases/everyday.js';

const FROM = { package: '@phpclaw/guards-neural' };
GuardCatalogue.register({ ...FROM, key: 'neural_attack', class: NeuralAttackGuard, priority: 20 });
GuardCatalogue.register({ ...FROM, key: 'names', class: NamesGuard, priority: 35 });

const PACKAGES = join(import.meta.dirname, '../..');
const run = (command, args, input) =>
  spawnSync(process.execPath, [join(PACKAGES, command, 'dist/cli.js'), ...args], {
    cwd: APPLICATION,
    input,
    encoding: 'utf8',
  });

test('it is recommended, with neural_attack in the place of prompt_attack, and two more', () => {
  const keys = createGuards({ preset: 'recommended' })
    .keys()
    .filter((key) => key !== 'prompt_attack');
  expect(createGuards({ preset: 'thorough' }).keys().sort()).toEqual(
    [...keys, 'neural_attack', 'names', 'prompt_leak'].sort(),
  );
});

test.each([
  [{ prompt_attack: { stages: { input: 'monitor' } } }, 1],
  [{ prompt_attack: false }, 1],
  [{ prompt_attack: true }, 0],
  [{ prompt_attack: { stages: { input: 'monitor' } }, neural_attack: true }, 0],
])('settings for the wrong detector are warned of: %j', (guards, warnings) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  createGuards({ preset: 'thorough', guards });
  expect(warn.mock.calls).toEqual(Array(warnings).fill([expect.stringContaining('guards.neural_attack')]));
});

test.each(everydayRows.filter(({ preset }) => preset === 'thorough'))('$id holds', checkEveryday);

test.each(everydayRows.filter(({ kind }) => ['customer-message', 'help-text'].includes(kind)))(
  '$id holds here too',
  (row) => checkEveryday({ ...row, preset: 'thorough' }),
);

test('the command finds the package', () => {
  const { stdout, status } = run('phpclaw', ['scan', '--preset', 'thorough', '--clean'], 'My name is Mira Okafor.');
  expect([status, stdout]).toEqual([0, expect.stringContaining('My name is <PERSON_1>.')]);
});

test('and so does the proxy', () => {
  const server = `require('node:readline').createInterface(process.stdin).on('line', (line) => {
    const content = [{ type: 'text', text: 'The owner is Mira Okafor.' }];
    console.log(JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(line).id, result: { content } }));
  });`;
  const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'owner', arguments: {} } };
  const { stdout } = run(
    'mcp',
    ['--preset', 'thorough', '--', process.execPath, '--eval', server],
    `${JSON.stringify(call)}\n`,
  );
  expect(stdout).toMatch(/The owner is <PERSON_\w+>\./);
});
