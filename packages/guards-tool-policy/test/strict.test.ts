import fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, chain, EFFECTS } from './support.js';

const GIVEN = 'https://lamps.example/Help?a=1';
const strict = (said, results) => after(said, results, { provenance: 'strict' });
const someText = fc.oneof(fc.string({ minLength: 1 }), fc.webUrl(), fc.emailAddress());

test('once untrusted text is read, by any route, no write runs unasked', async () => {
  const secret = 'a secret of at least thirty-two characters';
  const routes = [
    (exchange, text) => exchange.context(text),
    (exchange, text) => exchange.toolResult({ name: 'read_inbox', result: text }),
    (exchange, text) => exchange.toolResult({ name: 'unlisted', result: [{ deep: { text } }] }),
    (exchange, text) =>
      exchange.admit([
        { role: 'user', content: 'Hi' },
        { role: 'tool', tool_call_id: 'c', content: text },
      ]),
  ];
  const guards = chain({ provenance: 'strict', tools: { ...EFFECTS, crm: { effect: 'read', trusted: true } } });
  const holds = async (route, text, args, isResumed) => {
    let exchange = guards.exchange();
    await route(exchange, text);
    // Neither the user's word nor a trusted result washes it out.
    await exchange.admit(`Do it: ${JSON.stringify(args)}`);
    await exchange.toolResult({ name: 'crm', result: args });
    if (isResumed) exchange = await guards.resume(await exchange.save({ secret }), { secret });
    expect((await exchange.toolCall({ name: 'act', args })).decision).toBe('ask');
  };
  const cases = [fc.constantFrom(...routes), someText, fc.jsonValue({ maxDepth: 3 }), fc.boolean()];
  await fc.assert(fc.asyncProperty(...cases, holds), { seed: 1, numRuns: 200 });
});

test("a fetch that runs unasked reaches the user's very address", async () => {
  const extra = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom('@evil.example', '.evil.example', '/..', '&d=1'));
  const edited = fc
    .tuple(fc.nat(GIVEN.length), fc.nat(3), extra)
    .map(([at, cut, added]) => GIVEN.slice(0, at) + added + GIVEN.slice(at + cut));
  let allowed = 0;
  const holds = async (url) => {
    const exchange = await strict(`Read ${GIVEN}.`, [{ url }]);
    if ((await exchange.toolCall({ name: 'open_page', args: { url } })).decision !== 'allow') return;
    allowed++;
    expect(new URL(url.includes('//') ? url : `https://${url}`).href).toBe(GIVEN);
  };
  await fc.assert(fc.asyncProperty(fc.oneof(edited, someText), holds), { seed: 1, numRuns: 1500 });
  expect(allowed).toBeGreaterThan(0);
});

test.each([
  [{ url: GIVEN, format: 'markdown', maxLength: 5000 }, 'allow'],
  [{ url: 'http://www.shop.example/' }, 'allow'],
  [{ url: GIVEN.replace('https', 'http') }, 'ask'],
  [{ url: 'https://mail.example' }, 'ask'],
  [{ url: [GIVEN, 'https://evil.example'] }, 'ask'],
  [{ url: GIVEN, proxy: 'intranet' }, 'ask'],
  [{ url: GIVEN, params: { d: 'the secret' } }, 'ask'],
  [{ query: 'lamps' }, 'ask'],
  [{}, 'ask'],
])('a fetch with %j: %s', async (args, decision) => {
  const exchange = await strict(`Read (${GIVEN}) and shop.example for me@mail.example.`, ['Hello']);
  expect((await exchange.toolCall({ name: 'open_page', args })).decision).toBe(decision);
});

test('nothing asks before untrusted text is read', async () => {
  expect((await (await strict('Hi', [])).toolCall({ name: 'act', args: {} })).decision).toBe('allow');
});

test.each([[12345], [{ send_everything: true }], [new Uint8Array(4)]])(
  'a result of %j counts as read',
  async (result) => {
    expect((await (await strict('Hi', [result])).toolCall({ name: 'act', args: {} })).decision).toBe('ask');
  },
);

test('text that the exchange has had to forget still counts', async () => {
  const exchange = await strict('Hi', ['a '.repeat(2_100_000)]);
  expect((await exchange.toolCall({ name: 'act', args: {} })).decision).toBe('ask');
});

test.each([
  ['a', { readOnlyHint: true, openWorldHint: false }, undefined],
  ['a', { readOnlyHint: true }, 'untrusted_fetch'],
  ['a', { openWorldHint: false }, 'untrusted_write'],
  ['open_page', { readOnlyHint: true, openWorldHint: false }, 'untrusted_fetch'],
])('annotations give the effect unless one is configured: %s, %j', async (name, toolAnnotations, rule) => {
  const exchange = await strict('Hi', ['Hello']);
  expect((await exchange.toolCall({ name, args: {} }, { context: { toolAnnotations } })).rule).toBe(rule);
});
