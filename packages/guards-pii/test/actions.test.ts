import { ConfigError, GuardChain } from '@phpclaw/core';
import { PiiDetectionGuard } from '@phpclaw/guards-pii';
import { expect, test } from 'vitest';

const TEXT = 'Refund 4242 4242 4242 4242 for EMP-12 and tell mira@example.org today';
const chainWith = (options, action = 'mask') =>
  new GuardChain().register(new PiiDetectionGuard(options), 30, { stages: { input: action, output: action } });

test('a redacted type is gone for good, beside a masked one that comes back', () => {
  const actions = { credit_card: 'redact', staff: 'monitor' };
  const { text, vault, findings } = chainWith({ actions, customPatterns: { staff: /EMP-\d+/ } }).inspectSync(TEXT);
  expect(text).toBe('Refund [REDACTED] for EMP-12 and tell <EMAIL_1> today');
  expect(vault.restore(text)).toBe('Refund [REDACTED] for EMP-12 and tell mira@example.org today');
  expect(Object.fromEntries(findings.map(({ rule, action }) => [rule, action]))).toEqual({ ...actions, email: 'mask' });
});

test('one type can block while the others are masked', () => {
  const chain = chainWith({ actions: { credit_card: 'block' } });
  expect([TEXT, 'mira@example.org'].map((text) => chain.inspectSync(text).allowed)).toEqual([false, true]);
});

test('a stage that blocks is not loosened', () => {
  expect(chainWith({ actions: { email: 'monitor' } }, 'block').inspectSync('mira@example.org').allowed).toBe(false);
});

test('a stream follows the action of each type', async () => {
  const chain = chainWith({ actions: { email: 'monitor' } }, 'redact');
  let streamed = '';
  for await (const chunk of ReadableStream.from(TEXT).pipeThrough(chain.filter())) streamed += chunk;
  expect(streamed).toBe('Refund [REDACTED] for EMP-12 and tell mira@example.org today');
});

test.each([{ creditcard: 'redact' }, { email: 'hide' }, { email: false }, new Map()])(
  'refuses the actions %o',
  (actions) => {
    expect(() => new PiiDetectionGuard({ actions })).toThrow(ConfigError);
  },
);
