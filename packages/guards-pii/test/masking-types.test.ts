import { ConfigError, GuardChain } from '@phpclaw/core';
import { PiiDetectionGuard } from '@phpclaw/guards-pii';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const guard = new PiiDetectionGuard();
const found = (text, by = guard, context?) =>
  by.find(text, context).map(({ rule, start, end }) => [rule, text.slice(start, end)]);

const HITS = [
  ['iban', 'Pay «DE89 3704 0044 0532 0130 00» now'],
  ['iban', 'iban:«nl91abna0417164300».'],
  ['iban', '«BE68 5390 0754 7034» also'],
  ['iban', '«MT84 MALT 0110 0001 2345 MTLC AST0 01S»'],
  ['ip_address', 'from «203.0.113.9»:8080'],
  ['ip_address', 'http://«8.8.8.8»/x'],
  ['ip_address', 'at [«2001:db8::8a2e:370:7334»]:80'],
  ['ip_address', 'ip:«2001:0db8:85a3:0000:0000:8a2e:0370:7334».'],
  ['phone', 'tel «020 7946 0958»'],
  ['phone', 'Phone:\n«(08) 5550 0123»\n12 Main St'],
  ['phone', 'Zip 61089\n«28-55-50-98» office'],
  ['phone', '{"phone_number": "«2025550143»"}'],
  ['phone', 'Мой телефон «8 912 555-01-43»'],
  ['phone', '我的手机是«13855501434»谢谢'],
  ['phone', '«٢٠٢-٥٥٥-٠١٤٣»'],
];

const MISSES = [
  'DE89 3704 0044 0532 0130 01',
  'upgraded to 10.2.0.4',
  'Chrome/120.0.0.0 on 127.0.0.1',
  'items[1::2] at 12:30:45 on 00:1a:2b:3c:4d:5e, std::add',
  'Call me about order 12345678',
  'I called on 2024-03-18',
  'We sold 1 250 375 units',
  'called 12345678 times',
  '<PHONE_1> <IP_ADDRESS_12>',
];

test.each(HITS)('finds the %s in %j', (type, marked) => {
  expect(found(marked.replace(/[«»]/g, ''))).toEqual([[type, /«(.*)»/.exec(marked)[1]]]);
});

test.each(MISSES)('finds nothing in %j', (text) => expect(found(text)).toEqual([]));

test('the name of a field announces a phone number', () => {
  expect([
    found('2025550143', guard, { field: 'mobilePhone' }).length,
    found('2025550143', guard, { field: 'id' }).length,
  ]).toEqual([1, 0]);
});

test('an IP address blocks only when its type is asked for', () => {
  expect(() => guard.scan('203.0.113.9')).not.toThrow();
  const asked = new PiiDetectionGuard({ types: ['ip_address'] });
  expect(() => asked.scan('a@example.org 203.0.113.9')).toThrow('ip_address');
  for (const types of [['ip'], []]) expect(() => new PiiDetectionGuard({ types })).toThrow(ConfigError);
});

test('allowed values pass in any grouping, and a domain only whole', () => {
  const allowing = new PiiDetectionGuard({ allow: ['202 555 0143', '@Example.org'] });
  expect(found('(202) 555-0143, a@example.org, b@example.org.uk', allowing)).toEqual([['email', 'b@example.org.uk']]);
});

test('any chunking gives the whole-text result', () => {
  const chain = new GuardChain().register(guard, 30, { stages: { output: 'redact' } });
  const values = [
    'mi\u200Bra@example.co.uk',
    '4242 4242 4242 4242',
    '+44 20 7946 0958',
    '202-555-0143 ext. 12',
    '219-09-9999',
  ];
  const piece = fc.constantFrom(
    ...HITS.map(([, text]) => text.replace(/[«»]/g, '')),
    ...MISSES,
    ...values,
    '🙂',
    '12',
    'fax',
    '谢谢',
    'and so',
  );
  const text = fc
    .array(fc.tuple(piece, fc.constantFrom(' ', ' ', '\n', ', ', '. ', '')), { maxLength: 16 })
    .map((parts) => parts.flat().join(''));
  return fc.assert(
    fc.asyncProperty(text, fc.integer({ min: 1, max: 7 }), async (whole, size) => {
      let streamed = '';
      const chunks = whole.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
      for await (const chunk of ReadableStream.from(chunks).pipeThrough(chain.filter())) streamed += chunk;
      expect(streamed).toBe(chain.inspectSync(whole, { stage: 'output' }).text);
    }),
  );
});
