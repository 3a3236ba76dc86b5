import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { fold, passages, shareFolds } from '@phpclaw/normalize';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const AWKWARD = [
  ...'aB \n\t\u0301\u0323\u200b\u00df\ufb01\u0430\u0915\u093f\u1100\u1161\u11a8\u304b\u3099\u{1d423}\u{1f600}',
  '\ud800',
  '\udc00',
];
const awkwardText = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 30 });

test.each([
  ['case and spacing', ' One\r\n\tTWO\u0085three\u3000', 'one two three'],
  ['ASCII by case alone', 'Il1| rn 0O', 'il1| rn 0o'],
  ['compatibility forms', '\uff21\u{1d423}\u24d3\ufb01', 'ajdfi'],
  ['invisible characters', 'a\u200b\u00ad\ufe0f\u{e0100}\u{e0041}\u3164b', 'ab'],
  ['stacked accents', '\u1ec7\u0336\u0489\u0130', 'ei'],
  ['any mark on a Latin base', 'a\u0e49\u093f\u3099b', 'ab'],
  ['Cyrillic', '\u0430\u0435\u043e\u0440\u0441\u0445\u0443\u0456\u0458\u0455\u0442\u041c', 'aeopcxyijstm'],
  ['Greek', '\u03b1\u03b2\u03b5\u03bf\u03c1\u03c4\u03c5\u03c7\u039d\u03a5', 'abeoptuxny'],
  ['capital look-alikes of I', '\u0399\u0406\u04c0\u2c92', 'iiii'],
  ['small capitals and strokes', '\u1d00\u0299\u029f\u00d8\u0141\u0111\u00df', 'abloldss'],
  ['Hebrew points', '\u05e9\u05c1\u05b8', '\u05e9'],
  ['Hangul jamo', '\u1112\u1161\u11ab', '\ud55c'],
  ['kana and a voicing mark', '\u304b\u3099\uff76\uff9e', '\u304c\u30ac'],
])('folds %s', (_, text, expected) => {
  expect(fold(text).text).toBe(expected);
});

test.each(['\u0915\u093f', '\u0e19\u0e49', '\ud55c', '\u304c', '\ufdfa', '\u{1f600}'])('keeps %j', (text) => {
  expect(fold(text).text).toBe(text);
});

test('every character folds as its canonical decomposition does', () => {
  const differing = [];
  for (let code = 0x80; code < 0x30000; code++) {
    const text = `\u0915${String.fromCodePoint(code)}`;
    const decomposed = text.normalize('NFD');
    if (decomposed !== text && fold(decomposed).text !== fold(text).text) differing.push(code.toString(16));
  }
  expect(differing).toEqual([]);
});

test('the short cut for mostly ASCII text agrees with the full fold', () => {
  const ascii = fc.string({
    unit: fc.oneof(fc.constantFrom(...' \t\n\v\f\r', ...AWKWARD), fc.string({ unit: 'binary-ascii' })),
  });
  fc.assert(fc.property(ascii, (text) => fold(text).text === fold(`${text}\u200b`).text));
});

test('the span of each folded word folds to that word', () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const folded = fold(text);
      for (const { 0: word, index } of folded.text.matchAll(/[^ ]+/g)) {
        const { start, end } = folded.span(index, index + word.length);
        expect(fold(text.slice(start, end)).text).toBe(word);
      }
    }),
  );
});

test('a span holds a base with its marks, and no invisible neighbour', () => {
  expect(fold(' \u200be\u0301\u0323\u200bx').span(0, 1)).toEqual({ start: 2, end: 5 });
  expect(fold('\u0915\u093f\u0915').span(0, 1)).toEqual({ start: 0, end: 2 });
  expect(fold('a\ufb01').span(2, 3)).toEqual({ start: 1, end: 2 });
});

test('a span outside the folded text is an error', () => {
  expect(() => fold('a  b').span(0, 4)).toThrow(RangeError);
});

test('long texts and long runs of marks keep their offsets', () => {
  const text = `${'\u1100\u1161 '.repeat(5000)}a${'\u0301\u0323'.repeat(100_000)}z`;
  const folded = fold(text);
  expect(folded.text).toBe(`${'\uac00 '.repeat(5000)}az`);
  expect(folded.span(10_000, 10_001)).toEqual({ start: 15_000, end: text.length - 1 });
});

test.each(['short', 'long'.repeat(5000)])('folds are shared inside shareFolds only (%#)', (text) => {
  const first = shareFolds(() => {
    const folded = shareFolds(() => fold(text));
    fold('another');
    expect(fold(text)).toBe(folded);
    return folded;
  });
  expect(shareFolds(() => fold(text))).not.toBe(first);
});

test('sharing ends when the work throws', () => {
  expect(() => shareFolds(() => fold(null as never))).toThrow(TypeError);
  expect(fold('a')).not.toBe(fold('a'));
});

test('the look-alike table is what its generator writes', () => {
  const generator = fileURLToPath(new URL('../../../tools/generate-look-alikes.mjs', import.meta.url));
  expect(() => execFileSync(process.execPath, [generator, '--check'])).not.toThrow();
});

test('mayContain never rules out what the folded text holds', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(...'ab<? \n\0\u200B\u0301\u043E\uFB01\u{1D41A}\uD835\u0E34'),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
      const folded = fold(text);
      for (const word of folded.text.match(/[!-~]{1,5}/g) ?? []) expect(folded.mayContain(word)).toBe(true);
    }),
  );
  expect(fold('nothing here').mayContain('jailbreak')).toBe(false);
});

test('passages cover a text, and part it only between sentences', () => {
  const text = 'Call tel. 555 0143 now. It is fine! '.repeat(100);
  const parts = passages(text).map(({ start, end }) => text.slice(start, end));
  expect(parts.join('')).toBe(text);
  expect(parts.length).toBeGreaterThan(5);
  expect(parts.filter((part) => !/^(?:Call|It) /.test(part))).toEqual([]);
});
