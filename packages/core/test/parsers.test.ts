import { exactJson, GuardChain, Vault } from '@phpclaw/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainOf, finder } from './fixtures.js';

const soup = (...bits) => fc.string({ unit: fc.constantFrom(...bits), maxLength: 30, size: 'max' });
const SYNTAX = [
  '{"a":',
  '[',
  ']',
  '}',
  '"',
  ',',
  '\\',
  '\\"',
  '\n',
  ' ',
  '(',
  ')',
  'https://',
  'a.example',
  '/',
  '?',
  '@',
  '=',
  'x',
];

test('exact JSON reads what JSON.parse reads, and writes every number as it stood', () => {
  const number = fc.stringMatching(/^-?(?:0|[1-9]\d{0,24})(?:\.\d{1,24})?(?:[eE][+-]?\d)?$/);
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          number,
          fc.jsonValue().map((value) => JSON.stringify(value)),
        ),
      ),
      (items) => {
        const json = `{"__proto__":[${items.join()}]}`;
        expect(exactJson.stringify(exactJson.parse(json))).toBe(json);
        expect(JSON.stringify(exactJson.parse(json))).toBe(JSON.stringify(JSON.parse(json)));
      },
    ),
  );
});

test('restoring a stream gives what restoring the whole does', () => {
  const vault = new Vault();
  vault.mask('note', 'a"b');
  const text = soup(...SYNTAX, '<NOTE_1>', '&lt;note\\_1&gt;', '\\<NOTE_1\\>', '%3CNOTE_1%3E', '<NOTE_', '&', '<', '>');
  return fc.assert(
    fc.asyncProperty(text, fc.infiniteStream(fc.integer({ min: 1, max: 7 })), async (written, sizes) => {
      const exchange = new GuardChain().exchange({ vault });
      const chunks = [];
      for (let at = 0; at < written.length;) chunks.push(written.slice(at, (at += sizes.next().value)));
      let streamed = '';
      for await (const chunk of ReadableStream.from(chunks).pipeThrough(exchange.filter())) streamed += chunk;
      expect(streamed).toBe((await exchange.reply(written)).text);
    }),
  );
});

test('whatever is read and then written back is as it was', () => {
  const guards = chainOf(finder(/k[^ ]{0,6}|\d{3,}/g, 'key'), { tool_output: 'mask' });
  return fc.assert(
    fc.asyncProperty(
      fc.array(soup(...SYNTAX, 'k', '123', '-', '<KEY_1>', '&lt;', '&gt;'), { maxLength: 3 }),
      async (files) => {
        const exchange = guards.exchange();
        for (const file of files) {
          const { value } = await exchange.toolResult({ name: 'read', result: { file } });
          expect(await exchange.toolCall({ name: 'write', args: value })).toEqual({
            decision: 'allow',
            args: { file },
          });
        }
      },
    ),
  );
});

test('no other string resumes', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(
        fc.anything(),
        fc.base64String().map((body) => `pcx1.${body}`),
      ),
      async (saved) => {
        await expect(new GuardChain().resume(saved, { secret: 'a secret for these tests only' })).rejects.toMatchObject(
          { code: 'unresumable_exchange' },
        );
      },
    ),
  ));
