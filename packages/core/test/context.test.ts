import { Vault } from '@phpclaw/core';
import { expect, test, vi } from 'vitest';
import { chainOf } from './fixtures.js';

const chain = chainOf({ scan() {} });

test.each([
  ['a bare vault', new Vault(), 'Pass { vault }'],
  ['a misspelt vault', { valut: new Vault() }, 'Did you mean "vault"?'],
  ['a misspelt stage', { stge: 'output' }, 'Did you mean "stage"?'],
  ['another letter case', { callerID: 'a' }, 'Did you mean "callerId"?'],
  ['a vault that is none', { vault: {} }, 'must be a Vault'],
])('refuses %s as the context', async (_, context, message) => {
  await expect(chain.inspect('Hi', context)).rejects.toThrow(message);
  await expect(chain.inspectValue({}, context)).rejects.toThrow(message);
  await expect(chain.inspectMessages([], context)).rejects.toThrow(message);
  await expect(chain.scanToolArguments({}, context)).rejects.toThrow(message);
  expect(() => chain.filter(context)).toThrow(message);
});

test("a caller's own keys reach the guards", async () => {
  const scan = vi.fn();
  await chainOf({ scan }).inspect('Hi', { tenant: 'a' });
  expect(scan.mock.calls[0][1].tenant).toBe('a');
});

test('a stream is filtered at no other stage', () => {
  expect(() => chain.filter({ stage: 'tool_output' })).toThrow('"output" only');
});

test('warns once of a guard that answers with a boolean', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const mistaken = chainOf({ scan: () => false });
  await Promise.all([mistaken.inspect('a'), mistaken.inspect('b')]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('Throw a GuardException')]]);
  warn.mockRestore();
});

test.each(['time', 'state', 'fault', 'edit', 'fields', 'yield'])("%j is a caller's own key", async (key) => {
  expect((await chain.inspect('Hi', { [key]: 1 })).allowed).toBe(true);
});
