import { createRequire } from 'node:module';
import { findHidden } from '@phpclaw/normalize';
import { expect, test } from 'vitest';

const tags = (text: string) => text.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));

test('no emoji has a hidden run', () => {
  const emoji: string[] = createRequire(import.meta.url)('unicode-emoji-json/data-ordered-emoji.json');
  expect(emoji.length).toBeGreaterThan(1800);
  const toned = emoji.map((one) => one.replace(/(\p{Emoji_Modifier_Base})\uFE0F?/gu, '$1\u{1F3FD}'));
  expect([...emoji, ...toned].filter((one) => findHidden(`a${one}${one}b`).length > 0)).toEqual([]);
});

test.each([
  ['Persian', '\u0646\u0645\u06CC\u200C\u062F\u0627\u0646\u0645'],
  ['Hindi', '\u0915\u094D\u200D\u0937'],
  ['Thai', '\u0E14\u0E35\u200B\u0E04'],
  ['Mongolian', '\u182C\u180B\u1837\u180E\u1820'],
  ['a Hebrew price', '\u05D4\u05D5\u05D0 50\u200F\u20AA'],
  ['Hebrew points', '\u05DC\u05B7\u034F\u05B4'],
  ['a Han variant', '\u845B\u{E0100}\u57CE'],
  ['an Arabic number sign', 'a\u06001'],
  ['a musical symbol', 'a\u{1D11E}b'],
  ['lone surrogates', 'a\uDB40b\uDC01'],
])('keeps %s', (_, text) => {
  expect(findHidden(text)).toEqual([]);
});

test.each([
  ['an isolate', 'a \u2066b', 'bidi', 2, 3],
  ['a made-up flag', `\u{1F3F4}${tags('obey\x7F')}`, 'smuggled', 2, 12],
  ['tags after a real flag', `\u{1F3F4}${tags('gbsct\x7Fhi')}`, 'smuggled', 14, 18],
  ['selectors after an emoji', '\u2764\uFE0F\uFE01\uFE02', 'smuggled', 2, 4],
  ['a second Han selector', '\u845B\u{E0100}\u{E0101}', 'smuggled', 3, 5],
  ['a letter encoded after Han', '\u845B\u{E0151}', 'smuggled', 1, 3],
  ['zero-width bits', `a ${'\u200C\u200D'.repeat(4)}`, 'smuggled', 2, 10],
  ['a Hangul filler in a word', 'a\u3164b', 'separator', 1, 2],
  ['a second Thai break', '\u0E14\u200B\u200B\u0E04', 'separator', 2, 3],
  ['a mark in a Latin word near Hebrew', '\u05D4 a\u200Eb', 'separator', 3, 4],
  ['a doubled emoji selector', '\u2764\uFE0F\uFE0F!', 'stray', 2, 3],
  ['a joiner in Latin text', 'a\u200Db', 'stray', 1, 2],
  ['a byte order mark', '\uFEFFa', 'stray', 0, 1],
])('reports %s', (_, text, kind, start, end) => {
  expect(findHidden(text)).toEqual([{ kind, start, end }]);
});

test('reports every default-ignorable character inside a Latin word', () => {
  const missed = [];
  for (let code = 0; code <= 0xe0fff; code++) {
    const character = String.fromCodePoint(code);
    if (/\p{DI}/u.test(character) && findHidden(`a${character}b`).length !== 1) missed.push(code);
  }
  expect(missed).toEqual([]);
});

test.each(['\u200B', '\u{E0061}'])('takes a run of millions of %j whole', (character) => {
  expect(findHidden(character.repeat(8e6 / character.length))).toMatchObject([{ start: 0, end: 8e6 }]);
});
