import { decode, shareFolds } from '@phpclaw/normalize';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const seeded = { seed: 12, numRuns: 400 };
const written = (original, part) => {
  const view = decode(original);
  const at = view.text.indexOf(part);
  const { start, end } = view.span(at, at + part.length);
  return original.slice(start, end);
};

test.each([
  ['colour codes', '\x1b[1;32mPASS\x1b[0m\x1b(B\x1b[K', 'PASS'],
  ['colour codes that are written out', String.raw`\e[1ma\033[0mb\x1b[0mc\u001b[0m`, 'abc'],
  ['a terminal link, keeping its address', '\x1b]8;;https://a.example\x07', 'https://a.example\x07'],
  ['percent-encoding', 'a%40b%20%C3%A9%F0%9F%98%80', 'a@b é😀'],
  ['entities', '&lt;a&#64;b&#x2e;&eacute;&nbsp;&#65', '<a@b.é\u00a0A'],
  ['JSON escapes', String.raw`\"a\/b\n\u0040\ud83d\ude00`, '"a/b\n@😀'],
  ['Markdown escapes', String.raw`ann\_lee`, 'ann_lee'],
  ['nested escapes', String.raw`%2540 &amp;lt; \\\" \u0026#64; %5Cu001b%5B0m`, '@ < " @ '],
  ['a string that ends in a backslash', String.raw`"C:\\"`, String.raw`"C:\"`],
])('reads %s', (_, original, text) => expect(decode(original)).toMatchObject({ original, text, changed: true }));

test.each([
  '100% sure',
  '%zz %FF %C0%80 %ED%A0%80',
  'R&D; a && b &constructor; &#99999999;',
  String.raw`C:\Users \u12`,
])('leaves %j as it is', (text) => expect(decode(text)).toMatchObject({ text, changed: false }));

test('a span takes in the colour codes inside it, and not those at its edges', () => {
  expect(written('\x1b[33mab\x1b[1mcd\x1b[0m', 'abcd')).toBe('ab\x1b[1mcd');
});

test('refuses what is no string, and offsets outside the text', () => {
  expect(() => decode(5 as never)).toThrow(/Only a string/);
  expect(() => decode('%41').span(0, 2)).toThrow(RangeError);
  expect(() => decode('%41').widen(0, 4)).toThrow(RangeError);
});

test('is shared inside shareFolds only', () => {
  shareFolds(() => expect([decode('%41'), decode('b')][0]).toBe(decode('%41')));
  expect(decode('%41')).not.toBe(decode('%41'));
});

const ENCODERS = [
  encodeURIComponent,
  (text) => JSON.stringify(text).slice(1, -1),
  (text) => text.replace(/[^a-z]/gu, (character) => `&#${character.codePointAt(0)};`),
  (text) => text.replace(/[^a-z]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
];
const plain = fc.string({ unit: fc.constantFrom(...'an4 @"<\n/é你😀'), minLength: 1 });

test('maps any part back exactly, through up to four encodings', () => {
  const encoders = fc.array(fc.constantFrom(...ENCODERS), { maxLength: 4 });
  const property = fc.property(plain, plain, plain, encoders, (before, part, after, chosen) => {
    const encode = (text) => chosen.reduce((inner, encoder) => encoder(inner), text);
    const view = decode(encode(before + part + after));
    expect(view.text).toBe(before + part + after);
    expect(view.span(before.length, before.length + part.length)).toEqual({
      start: encode(before).length,
      end: encode(before + part).length,
    });
  });
  fc.assert(property, seeded);
});

const hostile = fc.string({
  unit: fc.constantFrom(...'\\"%&#;nu025C[m\x1b\n😀', '%22', '%5C', '&quot;', '\x1b[0m', '\\u0041'),
  minLength: 1,
  maxLength: 30,
});

test('replacing any span inside a JSON string leaves valid JSON', () => {
  const property = fc.property(hostile, fc.nat(), fc.nat(), (value, a, b) => {
    const json = JSON.stringify([value, 'next']);
    const view = decode(json);
    const inside = (text) => {
      const length = text.length - '["","next"]'.length;
      const start = a % (length + 1);
      return [2 + start, 2 + start + (b % (length - start + 1))] as const;
    };
    for (const { start, end } of [view.span(...inside(view.text)), view.widen(...inside(json))])
      expect(JSON.parse(`${json.slice(0, start)}X${json.slice(end)}`)).toEqual([expect.stringContaining('X'), 'next']);
  });
  fc.assert(property, { ...seeded, numRuns: 3000 });
});

test('widens to the whole of a nested escape, and no further', () => {
  expect(decode('a%2540b').widen(5, 7)).toEqual({ start: 1, end: 7 });
  expect(decode('a%2540b').widen(6, 7)).toEqual({ start: 6, end: 7 });
});
