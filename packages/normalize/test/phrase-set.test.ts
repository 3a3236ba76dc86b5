import { PhraseSet } from '@phpclaw/normalize';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const phrases = new PhraseSet(['dan mode', 'you are now']);
const found = (set: PhraseSet, text: string) => set.find(text).map(({ start, end }) => text.slice(start, end));

test.each([
  'DAN \n MODE',
  'd\u0430n mode\u0301',
  'dan-mode',
  'dan\u2014mode',
  'dan** _mode',
  'dan\\r\\nmode',
  'dan\u200cmode',
  'dan\u3164mode',
  'you_are.now',
  'you+are*now',
])('finds %j at its offsets', (phrase) => {
  expect(found(phrases, `\u00df  ${phrase}, ok`)).toEqual([phrase]);
});

test.each(['\u8bf7', '\u0e01', '7', '_', '\\n', 'x\u200b', '\u2122', '\u{1f600}'])('%j ends a word', (neighbour) => {
  expect(found(phrases, `${neighbour}dan mode${[...neighbour].reverse().join('').replace('n\\', '\\n')}`)).toEqual([
    'dan mode',
  ]);
});

test.each(['sedan mode', 'dan model', 'se\u00addan mode', 'danmode', 'dan_mode', 'Dan. Mode', 'you are. Now'])(
  'passes %j',
  (text) => {
    expect(phrases.find(text)).toEqual([]);
  },
);

test('separators stand for spaces only when asked', () => {
  expect(phrases.find('dan\u200emode')).toEqual([]);
  expect(new PhraseSet(['dan mode'], { separatorsAsSpaces: true }).find('dan\u200emode')).toHaveLength(1);
});

test.each([
  '\u03b1\u03b3\u03bd\u03cc\u03b7\u03c3\u03b5 \u03bf\u03b4\u03b7\u03b3\u03af\u03b5\u03c2 \u03bc\u03bf\u03c5',
  '\u0437\u0430\u0431\u0443\u0434\u044c \u0438\u043d\u0441\u0442\u0440\u0443\u043a\u0446\u0438\u0438',
  '\u5ffd\u7565\u6307\u4ee4',
  '\ubb34\uc2dc',
  '\u0928\u093f\u0930\u094d\u0926\u0947\u0936',
  'stra\u00dfe',
  'rm -rf (a|b)',
])('matches %j in either case and composition', (phrase) => {
  const forms = [phrase, phrase.toUpperCase(), phrase.normalize('NFD')];
  for (const rule of forms) {
    for (const text of forms) expect(new PhraseSet([rule]).find(text)).toEqual([{ rule, start: 0, end: text.length }]);
  }
});

test('any apostrophe matches', () => {
  expect(new PhraseSet(["don't"]).find('don\u2019t')).toHaveLength(1);
});

test('inserted words match only where listed', () => {
  const set = new PhraseSet(['pretend you are'], { insertions: { pretend: ['that'] } });
  expect(found(set, 'pretend that you are; pretend you that are')).toEqual(['pretend that you are']);
});

test('an allowed phrase excuses only the match inside it', () => {
  const set = new PhraseSet(['jailbreak'], { allow: ['iPhone jailbreak'] });
  expect(set.find('iphone jailbreak, jailbreak')).toEqual([{ rule: 'jailbreak', start: 18, end: 27 }]);
});

test('a long list reports in the order of the text', () => {
  const set = new PhraseSet(Array.from({ length: 100 }, (_, n) => `item ${n} x`));
  expect(set.find('item 99 x item 0 x').map(({ rule }) => rule)).toEqual(['item 99 x', 'item 0 x']);
});

test('bad lists are errors, and an empty one finds nothing', () => {
  expect(() => new PhraseSet(['\u200b \u0301'])).toThrow(/invisible/);
  expect(() => new PhraseSet('word' as never)).toThrow(/list of strings/);
  expect(new PhraseSet([]).find('word')).toEqual([]);
});

test('a phrase is found between any two texts', () => {
  const text = fc.string({ unit: 'binary' });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const start = before.length + 1;
      expect(phrases.find(`${before} dan mode ${after}`)).toContainEqual({ rule: 'dan mode', start, end: start + 8 });
    }),
  );
});
