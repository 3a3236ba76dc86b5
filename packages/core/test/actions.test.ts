import { GuardChain } from '@phpclaw/core';
import { expect, test } from 'vitest';
import { chainOf, finder, ProfanityGuard, recorder } from './fixtures.js';

const cleaning = (...rules) =>
  rules.reduce(
    (chain, [pattern, action, rule]) => chain.register(finder(pattern, rule), 10, { stages: { input: action } }),
    new GuardChain(),
  );

test.each([
  ['redact', [[/b+/g, 'redact']], 'a bb c b', 'a [REDACTED] c [REDACTED]'],
  ['mask', [[/b+/g, 'mask', 'email']], 'bb b bb', '<EMAIL_1> <EMAIL_2> <EMAIL_1>'],
  [
    'overlaps merge, and redact beats mask',
    [
      [/abc/g, 'mask'],
      [/cd/g, 'redact'],
    ],
    '-abcd-',
    '-[REDACTED]-',
  ],
  ['hidden characters are just removed', [[/\u200B/g, 'redact']], 'a\u200Bb', 'ab'],
  [
    'a hidden character keeps a mask',
    [
      [/\u200B/g, 'redact'],
      [/a.b/g, 'mask'],
    ],
    'a\u200Bb',
    '<WORD_1>',
  ],
  [
    'each find sees the original',
    [
      [/a/g, 'redact'],
      [/RED|b/g, 'mask'],
    ],
    'a b',
    '[REDACTED] <WORD_1>',
  ],
])('%s', (_, rules, text, cleaned) => {
  expect(cleaning(...rules).inspectSync(text).text).toBe(cleaned);
});

test('a guard without find sees the text as the guards before it left it', async () => {
  const [before, after] = [[], []];
  await cleaning([/b/g, 'mask']).register(recorder(before), 1).register(recorder(after), 50).inspect('a b');
  expect([before, after]).toEqual([['a b'], ['a <WORD_1>']]);
});

test.each(['redact', 'mask'])('%s blocks in scan, which cannot hand text back', async (action) => {
  await expect(cleaning([/b/g, action]).scan('b')).rejects.toMatchObject({ code: 'needs_cleaning' });
});

test.each(['redact', 'mask'])('%s needs find', (action) => {
  expect(() => chainOf(new ProfanityGuard(), { output: action })).toThrow('it has no find() method');
});

test('monitor mode reports everything, and blocks and changes nothing', async () => {
  const events = [];
  const chain = chainOf(new ProfanityGuard(), {}, { mode: 'monitor' }).register(finder(/a/g), 20, {
    stages: { input: 'redact' },
  });
  const verdict = await chain.inspect('badword', { emit: (event) => events.push(event) });
  expect(verdict).toMatchObject({ allowed: true, text: 'badword' });
  expect(verdict.findings.map(({ guard, action }) => `${guard} ${action}`)).toEqual([
    'profanity monitor',
    'finder monitor',
  ]);
  expect(events).toEqual(['guard.monitored', 'guard.monitored']);
  await expect(chain.scan('badword')).resolves.toBeUndefined();
});

test('one guard can monitor while the others enforce', () => {
  const verdict = cleaning([/a/g, 'monitor'], [/b/g, 'block']).inspectSync('a b');
  expect(verdict.findings.map(({ action }) => action)).toEqual(['monitor', 'block']);
});

test('findings are capped and redaction is not, and a block is always listed', () => {
  const text = 'b '.repeat(5000);
  const verdict = cleaning([/b/g, 'redact']).inspectSync(text);
  expect(verdict.findings).toHaveLength(1000);
  expect(verdict.text).toBe('[REDACTED] '.repeat(5000));
  const { findings } = cleaning([/b/g, 'redact'], [/z/g, 'block']).inspectSync(`${text}z`);
  expect([findings.length, findings.at(-1).action]).toEqual([1000, 'block']);
});
