import { findHidden } from '@phpclaw/normalize';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

describe.each([
  ['Persian', '\u0645\u06cc', '\u200c', '\u062f'],
  ['Sinhala', '\u0dc1\u0dca', '\u200d', '\u0dbb'],
  ['Malayalam', '\u0d28\u0d4d', '\u200d', ''],
  ['Telugu', '\u0c15\u0c4d', '\u200c', '\u0c32'],
  ['Khmer', '\u1781', '\u200b', '\u1797'],
  ['Lao', '\u0ea7', '\u200b', '\u0e9e'],
  ['Mongolian', '\u1837', '\u180e', '\u1820'],
  ['Hebrew', '\u05d0 50', '\u200f', '\u20aa'],
  ['Han', '\u845b', '\u{e0100}', '\u57ce'],
  ['a keycap', '1', '\ufe0f', '\u20e3'],
  ['a joined emoji', '\u{1f3f3}', '\ufe0f\u200d', '\u{1f308}'],
  ['a flag', '\u{1f3f4}', '\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}', ''],
])('%s', (_name, before, needed, after) => {
  test('keeps what it needs', () => {
    expect(findHidden(before + needed + after)).toEqual([]);
  });

  test('does not need it twice', () => {
    const start = before.length + needed.length;
    expect(findHidden(before + needed + needed + after)).toMatchObject([{ start, end: start + needed.length }]);
  });

  test('is no excuse inside a Latin word', () => {
    expect(findHidden(`a${needed}b`)).toMatchObject([{ start: 1, end: 1 + needed.length }]);
  });
});

test.each([
  ['a\u202eb', 'bidi'],
  ['a\u{e0061}', 'smuggled'],
  [`a${'\u200c\u200d'.repeat(4)}`, 'smuggled'],
  ['a\u200bb', 'separator'],
  ['a\u200b b', 'stray'],
])('%j is %s', (text, kind) => {
  expect(findHidden(text)).toMatchObject([{ kind }]);
});

test('runs are ordered and invisible, and removing them leaves none', () => {
  const unit = fc.constantFrom(
    ...'a 1\u05d0\u0645\u0e01\u845b\u{1f469}\u200b\u200c\u200d\u200f\u202e\ufe0f\u{e0061}\u{e0100}',
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 24 }), (text) => {
      let kept = '';
      let done = 0;
      for (const { start, end } of findHidden(text)) {
        expect(start).toBeGreaterThanOrEqual(done);
        expect(text.slice(start, end)).toMatch(/^\p{Default_Ignorable_Code_Point}+$/u);
        kept += text.slice(done, start);
        done = end;
      }
      expect(findHidden(kept + text.slice(done))).toEqual([]);
    }),
  );
});
