import { createHash } from 'node:crypto';
import { PiiDetectionGuard } from '@phpclaw/guards-pii';
import { describe, expect, test } from 'vitest';
import { HITS, MISSES, unmarked } from './samples.js';

const guard = new PiiDetectionGuard({ extended: true });
const found = (text, by = guard, context?) =>
  by.find(text, context).map(({ rule, start, end }) => [rule, text.slice(start, end)]);

describe.each(Object.entries(HITS))('%s', (type, samples) => {
  test.each(samples)('is found in %j', (marked) => {
    expect(found(unmarked(marked))).toEqual([...marked.matchAll(/«(.*?)»/g)].map(([, value]) => [type, value]));
  });
});

test.each(MISSES)('finds nothing in %j', (text) => expect(found(text)).toEqual([]));

test('a code after a card and its expiry date needs no label', () => {
  expect(found('4242424242424242|09/27|123')).toEqual([
    ['credit_card', '4242424242424242'],
    ['card_security_code', '123'],
  ]);
});

test.each([
  ['dateOfBirth', '1979-05-12', 'date_of_birth'],
  ['holder_passport_no', 'X1234567', 'passport'],
  ['cvv', '123', 'card_security_code'],
  ['createdAt', '1979-05-12', undefined],
  ['passportExpiry', '20310402', undefined],
  ['version', '24.1.3.4', undefined],
])('the field %s decides what %j is', (field, text, type) => {
  expect(found(text, guard, { field })).toEqual(type ? [[type, text]] : []);
});

test.each([
  'name,dob,joined\r\n"Veld, Nora",1979-05-12,2020-01-01\r\nAnn,,2021-02-02\r\nBo,3/4/85,2022-03-03',
  'People:\n| Joined | Date of birth |\n|-|-|\n| 2020-01-01 | 1979-05-12 |\n| 2022-03-03 | 3/4/85 |',
  'joined\tGeburtsdatum\n2020-01-01\t1979-05-12\n2022-03-03\t3/4/85',
])('a heading labels its column in %j', (table) => {
  expect(found(table).filter(([rule]) => rule !== 'person')).toEqual([
    ['date_of_birth', '1979-05-12'],
    ['date_of_birth', '3/4/85'],
  ]);
});

test("plain digits that pass a check count in a message, and not in a tool's result", () => {
  expect(found('Here you go: 44051401359')).toEqual([['national_id', '44051401359']]);
  expect(found('Here you go: 44051401358')).toEqual([]);
  expect(found('Started 44051401359', guard, { stage: 'tool_output' })).toEqual([]);
});

test('the new types need the option, or their name in "types"', () => {
  const text = 'PIN 4821, DOB 12 May 1979';
  expect(found(text, new PiiDetectionGuard())).toEqual([]);
  expect(found(text, new PiiDetectionGuard({ types: ['pin'] }))).toEqual([['pin', '4821']]);
  expect(guard.detect(text)).toEqual(['date_of_birth', 'pin']);
  expect(() => guard.scan(text)).toThrow('PII detected: date_of_birth found in prompt.');
});

test('an allowed value passes when it is escaped', () => {
  const allowing = new PiiDetectionGuard({ extended: true, allow: ['help@lamps.example', '55779911'] });
  expect(found('help%40lamps.example, account number 5577 9911', allowing)).toEqual([]);
});

test('what turns up by chance in base64 stays, and a value beside it does not', () => {
  const noise = (seed) => createHash('shake256', { outputLength: 600 }).update(seed).digest('base64');
  const image = `${noise('a')}/+14155550142/pin/4821/${noise('b')}`;
  expect(found(`data:image/png;base64,${image} PIN 4821`)).toEqual([['pin', '4821']]);
});
