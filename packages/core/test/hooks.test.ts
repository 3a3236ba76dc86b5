import { HookRegistry } from '@phpclaw/core';
import { afterEach, expect, test, vi } from 'vitest';
import { chainOf, finder, ProfanityGuard } from './fixtures.js';

afterEach(() => {
  HookRegistry.reset();
  vi.restoreAllMocks();
});

test('listeners run by priority, wildcards last, until they are removed', () => {
  const heard = [];
  HookRegistry.on('*', ({ event }) => heard.push(`any ${event}`), 1);
  const stop = HookRegistry.on('order.paid', ({ id }) => heard.push(`late ${id}`), 20);
  HookRegistry.on('order.paid', ({ id }) => heard.push(`early ${id}`));
  HookRegistry.fire('order.paid', { id: 1 });
  stop();
  HookRegistry.fire('order.paid', { id: 2 });
  expect(heard).toEqual(['early 1', 'late 1', 'any order.paid', 'early 2', 'any order.paid']);
});

test('guard.blocked carries the original message, the reason and the class', async () => {
  const listener = vi.fn();
  HookRegistry.on('guard.blocked', listener);
  await expect(chainOf(new ProfanityGuard()).scan('badword, typed', 'typed')).rejects.toThrow('Disallowed language.');
  expect(listener.mock.calls).toMatchObject([
    [{ message: 'typed', reason: 'Disallowed language.', guard: 'ProfanityGuard' }],
  ]);
});

test('guard.tool_output_redacted fires once for each rule', () => {
  const listener = vi.fn();
  HookRegistry.on('guard.tool_output_redacted', listener);
  chainOf(finder(/b/g), { tool_output: 'redact' }).inspectSync('b b', { stage: 'tool_output', toolName: 'search' });
  expect(listener.mock.calls).toMatchObject([[{ tool_name: 'search', pattern: 'word' }]]);
});

test('a listener that throws or rejects is logged without the text, and changes nothing', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const last = vi.fn();
  HookRegistry.on('note', ({ message }) => {
    throw new Error(`cannot store ${message}`);
  });
  HookRegistry.on('note', () => Promise.reject(new Error('disk full')));
  HookRegistry.on('note', last);
  HookRegistry.fire('note', { message: 'mira@example.org' });
  await vi.waitFor(() => expect(log).toHaveBeenCalledTimes(2));
  expect(last).toHaveBeenCalledOnce();
  expect(log.mock.calls.join()).toMatch(/cannot store ….*disk full/);
});
