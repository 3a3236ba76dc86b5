import { readTextFile } from '@phpclaw/core';
import fc from 'fast-check';
import { createGuards } from 'phpclaw';
import { expect, test } from 'vitest';

const guards = createGuards({ preset: 'recommended' });
const MAIL = 'mira@example.org';

const around = (hex) => (text) => Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from(` ${text}\r\n`)]);
const utf16 = (text) => Buffer.from(text, 'utf16le');

async function cleaned(bytes, mediaType) {
  const file = { type: 'file', mediaType, data: bytes.toString('base64') };
  const { messages } = await guards.inspectMessages([{ role: 'user', content: [file] }]);
  return Buffer.from(messages[0].content[0].data, 'base64');
}

test.each([
  ['Latin-1', 'text/csv', (text) => Buffer.from(`Grüße;José;${text}\r\n`, 'latin1')],
  ['Windows-1252', 'text/plain', around('809394')],
  ['UTF-16LE with a mark', 'text/csv', (text) => utf16(`\uFEFFGrüße 😀 ${text}`)],
  ['UTF-16BE with a mark', 'text/csv', (text) => utf16(`\uFEFF注文 ${text}`).swap16()],
  ['UTF-16LE without a mark', 'text/plain', (text) => utf16(`Grüße ${text}`)],
  ['UTF-16BE without a mark', 'text/plain', (text) => utf16(`Grüße ${text}`).swap16()],
  ['Shift JIS, declared', 'text/plain; charset=Shift_JIS', around('928d95b6955c')],
  ['a charset that nobody knows', 'text/plain; charset=martian', around('e9')],
  ['UTF-8 that claims to be Latin-1', 'text/plain; charset=iso-8859-1', (text) => Buffer.from(`Grüße ${text}`)],
  ['UTF-8 with no telling type', 'application/octet-stream', (text) => Buffer.from(`OWNER=${text}`)],
])('a file in %s is masked, and keeps every other byte', async (_, mediaType, file) => {
  expect(await cleaned(file(MAIL), mediaType)).toEqual(file('<EMAIL_1>'));
});

test('a file in any older charset keeps every other byte', async () => {
  const letters = fc.uint8Array({ min: 0x80, minLength: 60, maxLength: 200, size: 'max' });
  const property = fc.asyncProperty(letters, async (bytes) => {
    const file = around(Buffer.from(bytes).toString('hex'));
    expect(await cleaned(file(MAIL), 'text/plain')).toEqual(file('<EMAIL_1>'));
  });
  await fc.assert(property, { seed: 7, numRuns: 50 });
});

test('a data: URL in Latin-1 keeps its escapes', async () => {
  const chat = (text) => [
    { role: 'user', content: [{ type: 'input_file', file_data: `data:text/plain,Jos%E9%20${text}` }] },
  ];
  expect((await guards.inspectMessages(chat(MAIL))).messages).toEqual(chat('%3CEMAIL_1%3E'));
});

test.each([
  ['Windows-1252', Buffer.from('35208020e9', 'hex'), 'text/plain', '5 € é'],
  ['a declared charset', Buffer.from('cff0e8e2e5f2', 'hex'), 'text/plain; charset="windows-1251"', 'Привет'],
  ['UTF-8 that was cut short', Buffer.from('Привет').subarray(0, -1), 'text/plain', 'Приве\uFFFD'],
  ['ASCII behind the mark of UTF-16', Buffer.from('\xFF\xFEHello', 'latin1'), 'text/plain', 'ÿþHello'],
  ['an empty file', Buffer.alloc(0), 'text/plain', ''],
])('reads %s', (_, bytes, mediaType, text) => {
  expect(readTextFile(bytes, mediaType).text).toBe(text);
});

test('writes another text in base64, in the encoding of the file', () => {
  const file = readTextFile(utf16('\uFEFFKEY=old').toString('base64'));
  expect(file.toBase64(file.text.replace('old', 'new'))).toBe(utf16('\uFEFFKEY=new').toString('base64'));
});

test.each([
  ['a picture', Buffer.from('GIF89a'), 'image/gif'],
  ['an archive', Buffer.from('PK\x03\x04\x14'), 'application/octet-stream'],
  ['a PDF', Buffer.from('%PDF-1.7'), undefined],
  ['a file that only begins as text', Buffer.from(`${'a'.repeat(5000)}\0\x01`), undefined],
])('%s holds no text', (_, bytes, mediaType) => {
  expect(readTextFile(bytes, mediaType)).toBeUndefined();
});
