import { PiiDetectionGuard } from '@phpclaw/guards-pii';
import { expect, test } from 'vitest';

const guard = new PiiDetectionGuard({ extended: true });

// What must be found stands between « and ».
test.each([
  'Sie erreichen mich unter «0171 2345678» oder «0331 / 123456».',
  '連絡先：«090-8765-4321»',
  '«010-1234-5678»로 주세요',
  '请打«138 0013 8246»',
  'Sou eu, «(11) 91234-5678».',
  'Мой «8 (916) 123-45-67»',
  'Ik ben op «06-12345678» thuis',
  'Ring «oh seven seven double oh nine double oh four one two» today',
  'E-mail me: «bo at lamps dot example»',
  'Phone«4155550187»Email: none',
  'Bestellung 0171 2345678 fehlt',
  'Mobile downloads: 4812733, API call 99182733',
  'Count with me: one two three four five six seven.',
  'Look at lamps dot com.',
  'Sold 150 2019 2020',
])('finds what is marked in %j', (marked) => {
  const text = marked.replace(/[«»]/g, '');
  expect(guard.find(text).map(({ start, end }) => text.slice(start, end))).toEqual(marked.match(/(?<=«)[^»]+/g) ?? []);
});
