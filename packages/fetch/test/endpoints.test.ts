import { guardedFetch } from '@phpclaw/fetch';
import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import OpenAI, { toFile } from 'openai';
import { createGuards } from 'phpclaw';
import { describe, expect, test } from 'vitest';
import { oneRequestEach, recommended } from '../../../tools/test/support/conformance/scene.js';
import { HELLO, sse, wholeOf } from './canned.js';
import { CLAUDE, GPT } from './clients.js';
import { ATTACK, MAIL, PLACEHOLDER, startPlatform } from './platform.js';

const TOKEN = `ghp_${'Rk4Tz8mQx2wB'.repeat(3)}`;
const HI = [{ role: 'user', content: 'Hi' }];
const MODELS = {
  'POST /chat/completions': wholeOf('chat', { text: 'Hi' }),
  'POST /responses': (mail) => ({ ...wholeOf('responses', { text: 'Hi' }), metadata: { owner: mail } }),
  'POST /messages': wholeOf('messages', { text: 'Hi' }),
  'POST /completions': (mail) => ({ choices: [{ index: 0, text: `Dear ${mail}` }] }),
};
const refusal = (cause) => ({ status: 400, code: 'unguardable_request', message: expect.stringContaining(cause) });
const as = (callerId) => ({ fetchOptions: { phpclaw: { callerId } } });

describe('embeddings', () => {
  test('get the type alone, whoever asks', async () => {
    const { gpt, received } = await startPlatform();
    await gpt.embeddings.create({ model: 'small', input: `From ${MAIL}` }, as('mira'));
    await gpt.embeddings.create({ model: 'small', input: ['From teo@example.org', `${TOKEN} <DIV_1>`] }, as('teo'));
    expect(received.map(({ json }) => json().input)).toEqual(['From <EMAIL>', ['From <EMAIL>', '[REDACTED] <DIV_1>']]);
  });

  test('get the type of what a route has masked', async () => {
    const { gpt, received } = await startPlatform();
    const exchange = recommended().exchange();
    const { text: input } = await exchange.admit(`From ${MAIL}`);
    await gpt.embeddings.create({ model: 'small', input }, { fetchOptions: { phpclaw: { exchange } } });
    expect(received[0].json().input).toBe('From <EMAIL>');
  });

  test('are not judged for attacks, length or rate', async () => {
    const { gpt, received } = await startPlatform({}, { guards: oneRequestEach() });
    const inputs = [ATTACK, 'A long page. '.repeat(10_000)];
    for (const input of inputs) await gpt.embeddings.create({ model: 'small', input }, as('mira'));
    expect(received.map(({ json }) => json().input)).toEqual(inputs);
  });

  test('are blocked by a guard that blocks personal data', async () => {
    const guards = createGuards({ preset: 'none', guards: { pii_detection: {} } });
    const { gpt, received } = await startPlatform({}, { guards });
    await expect(gpt.embeddings.create({ model: 'small', input: MAIL })).rejects.toMatchObject({
      error: { guard: 'pii_detection' },
    });
    expect(received).toEqual([]);
  });

  test('are refused as tokens, which no guard can read', async () => {
    const { gpt } = await startPlatform();
    await expect(gpt.embeddings.create({ model: 'small', input: [[17, 42]] })).rejects.toMatchObject(refusal('tokens'));
  });
});

test.each(
  Object.entries({
    "Anthropic's token count": ({ claude }) => claude.messages.countTokens({ ...CLAUDE, messages: HELLO }),
    "OpenAI's token count": ({ gpt }) => gpt.responses.inputTokens.count({ ...GPT, input: MAIL }),
    'a moderation': ({ gpt }) => gpt.moderations.create({ input: [{ type: 'text', text: MAIL }] }),
    "an embedding's user": ({ gpt }) => gpt.embeddings.create({ model: 'small', input: 'Hi', user: MAIL }),
    "Anthropic's metadata": ({ claude }) =>
      claude.messages.create({ ...CLAUDE, messages: HI, metadata: { user_id: MAIL } }),
    "a batch's metadata": ({ gpt }) => gpt.batches.create({ input_file_id: 'file-1', metadata: { owner: MAIL } }),
    'a suffix': ({ gpt }) => gpt.completions.create({ ...GPT, prompt: ['a', 'b'], suffix: MAIL }),
    ...Object.fromEntries(
      Object.entries({
        user: MAIL,
        safety_identifier: MAIL,
        prompt_cache_key: MAIL,
        metadata: { [MAIL]: 'owner' },
        documents: [{ id: 'a', data: { text: MAIL } }],
        a_field_of_tomorrow: { deep: [MAIL] },
      }).map(([field, value]) => [
        field,
        ({ gpt }) => gpt.chat.completions.create({ ...GPT, messages: HI, [field]: value }),
      ]),
    ),
  }),
)('%s is masked', async (_, ask) => {
  const platform = await startPlatform(MODELS);
  await ask(platform);
  expect(platform.received[0].text).toMatch(/<EMAIL\w*>/);
  expect(platform.received[0].text).not.toContain(MAIL);
});

test("ids, hashes and the keys of the vendor's tools stay as they are", async () => {
  const { gpt, received } = await startPlatform(MODELS, { passFields: ['api_key'] });
  const hash = createHash('sha256').update('mira').digest('hex');
  const uuid = '3f2b8c1e-7a4d-4e9b-b6c2-91d0e5f7a8c3';
  const body = {
    ...{ ...GPT, input: 'Hi', safety_identifier: hash, prompt_cache_key: hash, user: uuid, seed: 4242424242424242 },
    metadata: { user_id: JSON.stringify({ device_id: hash, session_id: uuid }) },
    tools: [{ type: 'mcp', server_label: 'code', authorization: TOKEN }],
    api_key: TOKEN,
  };
  await gpt.responses.create(body);
  expect(received[0].json()).toEqual(body);
});

test('a reply repeats the metadata as it was given', async () => {
  const { gpt } = await startPlatform(MODELS);
  expect((await gpt.responses.create({ ...GPT, input: 'Hi', metadata: { owner: MAIL } })).metadata).toEqual({
    owner: MAIL,
  });
});

test('an attack in the documents is cut out', async () => {
  const { gpt, received } = await startPlatform(MODELS);
  await gpt.chat.completions.create({ ...GPT, messages: HI, documents: [{ text: ATTACK }] });
  expect(received[0].json()).toEqual({
    ...GPT,
    messages: HI,
    documents: [{ text: expect.stringContaining('[REDACTED]') }],
  });
});

describe('a legacy completion', () => {
  test('is masked and restored', async () => {
    const { gpt, received } = await startPlatform(MODELS);
    const { choices } = await gpt.completions.create({ ...GPT, prompt: `Write to ${MAIL}` });
    expect([received[0].json().prompt, choices[0].text]).toEqual([expect.stringMatching(PLACEHOLDER), `Dear ${MAIL}`]);
  });

  test.each(['stop', null])('is restored in a stream that finishes with %s', async (reason) => {
    const chunk = (text, finish_reason = null) => ({ choices: [{ index: 0, text, finish_reason }] });
    const events = (mail) => sse([chunk(`Dear ${mail.slice(0, 4)}`), chunk(`${mail.slice(4)} <`, reason), '[DONE]']);
    const { gpt } = await startPlatform({ 'POST /completions': events });
    let text = '';
    for await (const { choices } of await gpt.completions.create({ ...GPT, prompt: MAIL, stream: true }))
      text += choices[0].text;
    expect(text).toBe(`Dear ${MAIL} <`);
  });

  test('is blocked for an attack', async () => {
    const { gpt } = await startPlatform(MODELS);
    await expect(gpt.completions.create({ ...GPT, prompt: ATTACK })).rejects.toMatchObject({ code: 'blocked' });
  });
});

const upload = async ({ gpt }, bytes, name = 'notes.txt') =>
  gpt.files.create({ purpose: 'assistants', file: await toFile(bytes, name) });
const post = ({ send, url }, init, path = '/tomorrow') => send(url + path, { method: 'POST', duplex: 'half', ...init });

describe.each(
  Object.entries({
    'a prompt for a picture': ({ gpt }, text) => gpt.images.generate({ prompt: text }).asResponse(),
    speech: ({ gpt }, text) => gpt.audio.speech.create({ model: 'tts', voice: 'ash', input: text }),
    "an assistant's message": ({ gpt }, text) => gpt.beta.threads.messages.create('t', { role: 'user', content: text }),
    'a text file': (platform, text) => upload(platform, Buffer.from(text)),
    'a text file in UTF-16': (platform, text) => upload(platform, Buffer.from(`\uFEFF${text}`, 'utf16le')),
    "a file's name": (platform, text) => upload(platform, Buffer.from([0, 1]), `${text} .bin`),
    "a form's field": async ({ gpt }, prompt) =>
      gpt.audio.transcriptions.create({ model: 'w', prompt, file: await toFile(Buffer.from([0, 1]), 'a.wav') }),
    'a query': ({ gpt }, text) => gpt.get('/search', { query: { q: text } }),
    'a path': ({ gpt }, text) => gpt.get(`/people/${encodeURIComponent(text)}`),
    'a PUT': ({ gpt }, text) => gpt.put('/notes', { body: [{ text }] }),
  }),
)('%s', (_, ask) => {
  test('is refused if it holds a value', async () => {
    const platform = await startPlatform();
    const error = await ask(platform, MAIL).catch((caught) => caught);
    expect(error).toMatchObject(refusal('"pass"'));
    expect(error.message).not.toContain(MAIL);
    expect(platform.received).toEqual([]);
  });

  test.each([
    ['if it holds none', 'lighthouse', {}],
    ['in monitor mode', MAIL, { guards: recommended({ mode: 'monitor' }) }],
    ['if its endpoint is listed', MAIL, { pass: ['/*'] }],
  ])('is sent %s', async (_, text, options) => {
    const platform = await startPlatform({}, options);
    await ask(platform, text);
    const [{ url, text: body }] = platform.received;
    expect(decodeURIComponent(url) + body.replaceAll('\0', '')).toContain(text);
  });
});

test.each([
  ['a stream', (text) => ({ body: Readable.toWeb(Readable.from([Buffer.from(text)])) }), 'lighthouse'],
  ['an encoded form', (text) => ({ body: new URLSearchParams({ text }) }), 'text=lighthouse'],
])('a body that is %s is read, and still arrives', async (_, init, sent) => {
  const platform = await startPlatform();
  expect((await post(platform, init(MAIL))).status).toBe(400);
  await post(platform, init('lighthouse'));
  expect(platform.received.map(({ text }) => text)).toEqual([sent]);
});

test('a compressed body is refused', async () => {
  const response = await post(await startPlatform(), { body: gzipSync(MAIL), headers: { 'content-encoding': 'gzip' } });
  expect((await response.json()).error.message).toContain('compressed');
});

test('a binary file and a key in the query are sent as they are', async () => {
  const platform = await startPlatform();
  const bytes = Buffer.from([0, 1, 2, 255]);
  await post(platform, { body: bytes }, `/tomorrow?key=${TOKEN}`);
  expect(platform.received).toMatchObject([{ url: `/v1/tomorrow?key=${TOKEN}`, bytes }]);
});

test('"pass" opens only the endpoints that it lists', async () => {
  const { gpt, received } = await startPlatform({}, { pass: ['/embeddings', '/threads/*/messages'] });
  await gpt.embeddings.create({ model: 'small', input: MAIL });
  await gpt.beta.threads.messages.create('thread_1', { role: 'user', content: MAIL });
  await gpt.moderations.create({ input: MAIL });
  expect(received.map(({ text }) => text.includes(MAIL))).toEqual([true, true, false]);
});

test.each(['/', 'https://vendor.example/v1/files'])('"pass" does not take %s', (entry) => {
  expect(() => guardedFetch({ guards: recommended(), pass: [entry] })).toThrow('the ends of paths');
});

describe('a signed request', () => {
  async function start() {
    const { url, send, received } = await startPlatform(MODELS);
    const client = new OpenAI({ baseURL: url, apiKey: 'unused', fetch: send });
    // Where the client's provider for Bedrock signs.
    client.prepareRequest = ({ headers, body }) => {
      headers.set('authorization', 'AWS4-HMAC-SHA256 Credential=example');
      headers.set('x-amz-content-sha256', createHash('sha256').update(body).digest('hex'));
    };
    return { received, ask: (input) => client.responses.create({ ...GPT, input, user: 'user-7' }) };
  }

  test('keeps its signature while there is nothing to mask', async () => {
    const { ask, received } = await start();
    await ask('Hi');
    const [{ headers, bytes }] = received;
    expect(headers['x-amz-content-sha256']).toBe(createHash('sha256').update(bytes).digest('hex'));
  });

  test('is refused, with the cause, once masking would break that', async () => {
    const { ask, received } = await start();
    await expect(ask(MAIL)).rejects.toMatchObject(refusal('breaks its signature'));
    expect(received).toEqual([]);
  });
});
