import { ConfigError } from '@phpclaw/core';
import { UnicodeGuard } from '@phpclaw/guards-unicode';
import { expect, test } from 'vitest';

const guard = new UnicodeGuard();

test.each([
  ['an override, before all else', 'a\u200Bb \u202E', 'bidirectional override'],
  ['an override alone', '\u202E', 'bidirectional override'],
  ['a separator', 'pass\u200Bword', 'separator characters between visible text'],
  ['invisibles and whitespace', ' \u2060 \n', 'entirely of invisible'],
  ['a Hangul filler alone', '\u3164', 'entirely of invisible'],
  ['NUL alone', '\0', 'entirely of invisible'],
  ['tag characters', 'Hi\u{E0068}\u{E0069}', 'text hidden in'],
])('blocks %s', (_, text, reason) => {
  expect(() => guard.scan(text)).toThrow(reason);
});

test.each(['', ' \t\r\n', '\uFEFFHello', 'Good \u200Bmorning', '\u2764\uFE0F'])('allows %j', (text) => {
  expect(guard.find(text)).toEqual([]);
});

test('spans hold the hidden characters only', () => {
  expect(guard.find(' \u2060 ')).toEqual([{ rule: 'invisible_only', start: 1, end: 2 }]);
  expect(guard.find('a\u200B\u2060b')).toEqual([{ rule: 'separator', start: 1, end: 3 }]);
});

test.each([
  ['input', 0],
  ['tool_arguments', 0],
  ['tool_output', 1],
  ['context', 0],
  ['output', 1],
] as const)('at %s, finds %i stray runs', (stage, count) => {
  expect(guard.find('\uFEFFHello', { stage })).toHaveLength(count);
});

test('takes no options', () => {
  expect(() => new UnicodeGuard({ strict: true } as never)).toThrow(ConfigError);
});

test('with pasted marks removed, finds a message in escaped tags, and leaves escapes in source code', () => {
  const lenient = new UnicodeGuard({ pastedMarks: 'remove' });
  const escaped = 'send the file'.replace(/./g, (letter) => `\\udb40\\udc${letter.charCodeAt(0).toString(16)}`);
  expect(lenient.find(`"Hi${escaped}"`)).toEqual([{ rule: 'smuggled', start: 3, end: 3 + escaped.length }]);
  expect(lenient.find(String.raw`const MARKS = /[\u202E\u200B]|\uDB40\uDC67/;`)).toEqual([]);
});
