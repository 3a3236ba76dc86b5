import { CharacterClass, Cue, shareFolds } from '@phpclaw/normalize';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('a cue gives where its words start, in any case, with any digit, and inside one another', () => {
  expect(new Cue(['order 0', 'der', 'rd']).in('An ORDER 7, an order').starts).toEqual([3, 4, 5, 16, 17]);
  expect(new Cue(['πρόσβασης']).in('ΠΡΌΣΒΑΣΗΣ').starts).toEqual([0]);
  expect([new Cue(['lamp']).mayBeIn('A lam p'), new Cue(['lamp']).mayBeIn('clamp')]).toEqual([false, true]);
});

test('a pattern finds at the hits what it would find anywhere', () => {
  const letters = fc.constantFrom(...'abAB1 -яЯ密');
  const words = fc.array(fc.string({ unit: letters, minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 });
  const property = fc.property(words, fc.string({ unit: letters, maxLength: 60, size: 'max' }), (list, text) => {
    const source = `(?:${list.join('|')})b?`;
    const listed = (matches) => [...matches].map(({ 0: found, index }) => [index, found]);
    const found = new Cue(list).in(text).all(new RegExp(source, 'iy'));
    expect(listed(found)).toEqual(listed(text.matchAll(new RegExp(source, 'gi'))));
  });
  fc.assert(property, { seed: 28 });
});

test('a cue or a class that is made after a text was read still sees it', () => {
  shareFolds(() => {
    const text = 'A lantern for §5';
    expect(new Cue(['torch']).mayBeIn(text)).toBe(false);
    expect([new Cue(['lantern']).mayBeIn(text), new CharacterClass(/§/g).mayBeIn(text)]).toEqual([true, true]);
    expect(new CharacterClass(/¶/).mayBeIn(text)).toBe(false);
  });
});

test('any number of classes miss nothing', () => {
  const letters = Array.from({ length: 50 }, (_, at) => String.fromCharCode(0x4e00 + at));
  const classes = letters.map((letter) => new CharacterClass(new RegExp(letter)));
  expect(classes.filter((one, at) => !one.mayBeIn(letters[at]))).toEqual([]);
});

test('an empty word, and a pattern that is not sticky, are refused', () => {
  expect(() => new Cue(['a', ''])).toThrow('none of them empty');
  expect(() => new Cue(['a']).in('a').next(/a/g)).toThrow('needs the flag "y"');
});

test.each([
  [/😀/u, 'a😀'],
  [/😀/, 'a😀'],
  [/\p{Script=Han}/u, '𠮷'],
])('the class %s does not miss a character beyond U+FFFF', (pattern, text) => {
  expect([text, 'plain'].map((one) => new CharacterClass(pattern).mayBeIn(one))).toEqual([true, false]);
});
