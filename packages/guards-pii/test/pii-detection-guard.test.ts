import { ConfigError } from '@phpclaw/core';
import { PiiDetectionGuard } from '@phpclaw/guards-pii';
import { describe, expect, test } from 'vitest';

const guard = new PiiDetectionGuard();
const found = (text, using = guard) => using.find(text).map(({ rule, start, end }) => [rule, text.slice(start, end)]);

describe.each(
  Object.entries({
    email: [
      'First.Last+tag@mail.example.co.uk',
      'mira\uFF20example.org',
      'mara@fern\u200Bbrook.net',
      "o'neil@example.ie",
      'jos\u00E9@example.es',
      'a@example.museum',
      '202-555-0143@example.org',
    ],
    credit_card: [
      '4242 4242 4242 4242',
      '5555-5555-5555-4444',
      '2223003122003222',
      '3782 822463 10005',
      '6200000000000000000',
      '500000000009',
      '\uFF14\uFF12'.repeat(8),
    ],
    ssn: ['219-09-9999', '219 09 9999', '219\u201309\u20139999'],
    phone: [
      '202-555-0143',
      '(202) 555-0143',
      '(202)555-0143',
      '202.555.0143',
      '1-800-555-0143',
      '+1 (202) 555-0143',
      '+44 20 7946 0958',
      '+44 (0)20 7946 0958',
      '+33 1 99 00 12 34',
      '+12025550143',
      '(+49) 30 901820',
      '202-555-0143 x12',
    ],
  }),
)('%s', (type, values) => {
  test.each(values)('finds exactly %j', (value) => {
    for (const text of [
      value,
      `\u{1F389} o\uFB03ce\u2026 ${value}.`,
      `\u8BF7\u5BC4${value}\u8C22`,
      `{"a":"${value}"}`,
    ]) {
      expect(found(text)).toEqual([[type, value]]);
    }
  });
});

test.each([
  'logo@2x.png',
  'icon@dark.min.svg',
  'react@18.2.0-beta.rc',
  'root@localhost',
  'git@example.org:a/b.git',
  '2019 2020 2021 2022',
  '1761408771208',
  'Order 2025550143',
  'ORD-202-555-0143',
  '4739201847561020',
  '0.4242424242424242',
  'version 4.2.1.7',
  '2024-03-18 10:45:00 +0100',
  '+37.7749295',
  '+25 000 000',
  '192.168.100.1234',
  '100   200   3000',
  '12+34567890123',
])('allows %j', (text) => {
  expect(found(text)).toEqual([]);
});

test('leaves out figures beside a value', () => {
  expect(
    found('room 12 202-555-0143, +44 20 7946 0958 24 hours, 4242 4242 4242 4242 12/29').map(([, value]) => value),
  ).toEqual(['202-555-0143', '+44 20 7946 0958', '4242 4242 4242 4242']);
});

test('names the first type in list order, in the template given', () => {
  const text = '202-555-0143 a@example.org';
  expect(() => guard.scan(text)).toThrow('PII detected: email found in prompt.');
  expect(() => new PiiDetectionGuard({ messageTemplate: 'No {type} ({type})' }).scan(text)).toThrow('No email (email)');
});

test('a passive guard reports without blocking', () => {
  const passive = new PiiDetectionGuard({ blockOnDetection: false });
  expect(() => passive.scan('a@example.org')).not.toThrow();
  expect(passive.detect('202-555-0143 a@example.org b@example.org')).toEqual(['email', 'phone']);
});

test.each([/emp-\d+/i, /EMP-\d+/gy, '/emp-\\d+/i', 'EMP-\\d+', /(?:EMP-\d+)?/u])(
  'takes the custom pattern %s',
  (staff) => {
    const custom = new PiiDetectionGuard({ customPatterns: { staff } });
    for (let call = 0; call < 2; call++)
      expect(found('a EMP-1 EMP-2', custom)).toEqual([
        ['staff', 'EMP-1'],
        ['staff', 'EMP-2'],
      ]);
  },
);

test('a custom pattern replaces the built-in type of its name', () => {
  const custom = new PiiDetectionGuard({ customPatterns: { email: /\w+@corp/ } });
  expect(found('a@example.org b@corp', custom)).toEqual([['email', 'b@corp']]);
});

test.each([{ a: '(' }, { a: 1 }, { a: '' }, /a/])('refuses the custom patterns %j', (customPatterns) => {
  expect(() => new PiiDetectionGuard({ customPatterns })).toThrow(ConfigError);
});

test('finds the address that a file is named after', () => {
  expect(found('mira@example.org.pdf')).toEqual([['email', 'mira@example.org']]);
});
