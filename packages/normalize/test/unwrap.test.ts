import { unwrap, unwrapValue } from '@phpclaw/normalize';
import { expect, test } from 'vitest';

const LINE = 'We have waited for a long time now, so could you please write to ann@lamps.e';

test.each([
  ['a mail with no header', `${LINE}=\r\nxample`, `${LINE}xample`],
  ['a break inside a character', 'quoted-printable\nJ=C3=\n=B6rg M=FCller', 'quoted-printable\nJörg Müller'],
  ['mail in JSON', '"href=3D\\"a=\\nb\\""', '"href="ab""'],
  ['big-endian UTF-16', '\0l\0a\0m\0p\0s', 'lamps'],
  ['a quoted number', '> 020 7946\r\n> 0958 or 415-\n> 555', '> 020 7946 0958 or 415-555'],
])('reads %s', (_, text, plain) => expect(unwrap(text)?.text).toBe(plain));

test.each(['EMPTY=\nPORT=3000', `${'QUJD'.repeat(18)}QUI=\nnext`, 'a\0b', '> 12\n> 34'])('leaves %j', (text) => {
  expect(unwrap(text)).toBeUndefined();
});

test('maps a span back, and gives its plain value', () => {
  const text = 'quoted-printable: ann@lam=\nps.example!';
  const { start, end } = unwrap(text)!.span(18, 35);
  expect(text.slice(start, end)).toBe('ann@lam=\nps.example');
  expect(unwrapValue(text.slice(start, end))).toBe('ann@lamps.example');
});
