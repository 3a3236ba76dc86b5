import { guardedFetch } from '@phpclaw/fetch';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ATTACK, recommended, ruling } from '../../../tools/test/support/conformance/scene.js';
import { SIGNATURE } from '../../../tools/test/support/conformance/wire.js';
import { CLEAN, eventsOf, MASKED, PIECES, RAW, sse, wholeOf } from './canned.js';
import { GEMINI, google } from './clients.js';

const MAIL = 'mira@example.org';
const HELLO = { ...GEMINI, contents: `I am ${MAIL}` };
const BASE = 'http://127.0.0.1/v1';

/** Google's client before a vendor that gives these replies in turn: a list of chunks, a body, or bytes. */
function connect(replies, options = {}, settings = {}) {
  const sent = [];
  async function vendor(url, { body }) {
    const reply = replies[Math.min(sent.push({ url, body, json: JSON.parse(body) }), replies.length) - 1];
    if (typeof reply === 'string' || reply instanceof ReadableStream) return new Response(reply);
    return Array.isArray(reply) ? new Response(sse(reply, '\r\n')) : Response.json(reply);
  }
  const send = guardedFetch({ guards: recommended(), fetch: vendor, ...options });
  const post = (path, body) => send(BASE + path, { method: 'POST', body: JSON.stringify(body) });
  return { sent, send, post, ai: google(BASE, send, settings) };
}

const chunk = (parts, more?) => ({ candidates: [{ content: { role: 'model', parts }, ...more }] });
const last = (parts = [{ text: '' }], more?) => chunk(parts, { finishReason: 'STOP', ...more });
const partsIn = (chunks) => chunks.flatMap(({ candidates }) => candidates[0].content.parts);
const textIn = (parts, field = 'text') => parts.map((part) => part[field] ?? '').join('');

async function collect(stream) {
  const chunks = [];
  for await (const one of await stream) chunks.push(one);
  return chunks;
}

describe('a request', () => {
  test.each([
    ['the Gemini API', {}, '/models/gemini-test:generateContent'],
    ['Vertex AI', { vertexai: true }, '/publishers/google/models/gemini-test:generateContent'],
  ])('to %s is masked, its settings stay, and its reply is restored', async (_, settings, path) => {
    const { ai, sent } = connect([wholeOf('gemini', { text: RAW })], {}, settings);
    const config = { systemInstruction: 'Refer people to help@lamps.example', stopSequences: ['020 7946 0958'] };
    expect((await ai.models.generateContent({ ...HELLO, config })).text).toBe(CLEAN);
    expect(sent[0].url).toContain(path);
    expect(sent[0].json).toMatchObject({
      contents: [{ parts: [{ text: `I am ${MASKED}` }] }],
      systemInstruction: { role: 'user', parts: [{ text: config.systemInstruction }] },
      generationConfig: { stopSequences: config.stopSequences },
    });
  });

  test('is read in snake case, and with single values in place of lists', async () => {
    const { post, sent } = connect([wholeOf('gemini', { text: 'Hi' })]);
    const link = { file_data: { mime_type: 'video/mp4', file_uri: `gs://bucket/${MAIL}` } };
    const bodyWith = (mail) => ({ system_instruction: { parts: { text: MAIL } }, contents: { parts: { text: mail } } });
    await post('/models/m:generateContent', bodyWith(MAIL));
    expect(sent[0].json).toEqual(bodyWith(MASKED));
    const loopWith = (output) => ({
      contents: [
        { role: 'model', parts: [{ function_call: { name: 'lookup' }, thought_signature: SIGNATURE }] },
        { parts: [{ function_response: { name: 'lookup', response: { output } } }, link] },
      ],
    });
    await post('/models/m:generateContent', loopWith(ATTACK));
    expect(sent[1].json).toEqual(loopWith('[REDACTED]'));
  });

  test("that is blocked gives Google's error, with our code", async () => {
    const { ai, sent } = connect([]);
    const error = await ai.models.generateContent({ ...GEMINI, contents: ATTACK }).catch((caught) => caught);
    expect([error.name, error.status, sent]).toEqual(['ApiError', 400, []]);
    expect(JSON.parse(error.message).error).toMatchObject({
      code: 400,
      status: 'INVALID_ARGUMENT',
      details: [{ reason: 'blocked' }],
    });
  });

  test('that Google blocks keeps its feedback', async () => {
    const blocked = { promptFeedback: { blockReason: 'SAFETY' } };
    const { ai } = connect([blocked, [blocked]]);
    expect(await ai.models.generateContent(HELLO)).toMatchObject(blocked);
    expect(await collect(ai.models.generateContentStream(HELLO))).toMatchObject([blocked]);
  });
});

describe('a stream', () => {
  test('stays in the history of a chat, with its thoughts and its signature', async () => {
    const thoughts = PIECES.map((text) => chunk([{ text, thought: true }]));
    const answer = PIECES.map((text) => chunk([{ text }]));
    const { ai } = connect([[...thoughts, ...answer, last([{ text: '', thoughtSignature: SIGNATURE }])]]);
    const chat = ai.chats.create(GEMINI);
    await collect(chat.sendMessageStream({ message: HELLO.contents }));
    const parts = chat.getHistory(true).flatMap(({ role, parts }) => (role === 'model' ? parts : []));
    expect(textIn(parts.filter(({ thought }) => thought))).toBe(CLEAN);
    expect(textIn(parts.filter(({ thought }) => !thought))).toBe(CLEAN);
    expect(textIn(parts, 'thoughtSignature')).toBe(SIGNATURE);
  });

  test('without alt=sse is one JSON list, however its bytes are divided', async () => {
    const list = JSON.stringify(eventsOf('gemini', { text: `${RAW} "}{\\ 🙂` }), null, 1);
    const bytes = ReadableStream.from([...new TextEncoder().encode(list)].map((byte) => Uint8Array.of(byte)));
    const { post } = connect([bytes, list.slice(0, -200)]);
    const ask = async () =>
      (await post('/models/m:streamGenerateContent', { contents: [{ parts: [{ text: MAIL }] }] })).json();
    expect(textIn(partsIn(await ask()))).toBe(`${CLEAN} "}{\\ 🙂`);
    expect((await ask()).at(-1)).toMatchObject({ error: { code: 500, details: [{ reason: 'provider_error' }] } });
  });

  test("ends with Google's error if it is blocked, or if Google fails", async () => {
    const guards = recommended({ guards: { pii_detection: { stages: { output: 'block' } } } });
    const failure = JSON.stringify({ error: { code: 503, message: 'Overloaded', status: 'UNAVAILABLE' } }, null, 2);
    const { ai } = connect(
      [eventsOf('gemini', { text: 'Ask teo@other.example' }), sse([chunk([{ text: 'Hi' }])]) + failure],
      { guards },
    );
    await expect(collect(ai.models.generateContentStream(HELLO))).rejects.toMatchObject({
      name: 'ApiError',
      status: 400,
    });
    await expect(collect(ai.models.generateContentStream(HELLO))).rejects.toMatchObject({
      name: 'ApiError',
      status: 503,
    });
  });

  test('gives a call whose arguments came in pieces whole', async () => {
    const piece = (jsonPath, value) =>
      chunk([{ functionCall: { partialArgs: [{ jsonPath, ...value }], willContinue: true } }]);
    const chunks = [
      chunk([{ functionCall: { name: 'act', willContinue: true }, thoughtSignature: SIGNATURE }]),
      piece('$.to[0].mail', { stringValue: MASKED.slice(0, 4), willContinue: true }),
      piece('$.to[0].mail', { stringValue: MASKED.slice(4) }),
      piece('$.copies', { numberValue: 2 }),
      last([{ functionCall: {} }]),
    ];
    expect(partsIn(await collect(connect([chunks]).ai.models.generateContentStream(HELLO)))).toEqual([
      { functionCall: { name: 'act', args: { to: [{ mail: MAIL }], copies: 2 } }, thoughtSignature: SIGNATURE },
    ]);
  });

  test('has its unknown fields checked across chunks', async () => {
    const chunks = PIECES.map((note) => ({ ...chunk([{ text: 'a ', note }], { note }), note }));
    const { post } = connect([[...chunks, last()]]);
    const relayed = await (
      await post('/models/m:streamGenerateContent?alt=sse', { contents: { parts: { text: MAIL } } })
    ).text();
    const events = relayed
      .trim()
      .split('\n\n')
      .map((line) => JSON.parse(line.slice('data:'.length)));
    const places = [events, events.map(({ candidates }) => candidates[0]), partsIn(events)];
    expect(places.map((nodes) => textIn(nodes, 'note'))).toEqual([CLEAN, CLEAN, CLEAN]);
  });
});

describe.each([false, true])('streamed: %s', (streams) => {
  const replyOf = (parts, more?) => (streams ? [chunk(parts), last(undefined, more)] : last(parts, more));
  const ask = async (ai, request = HELLO) =>
    streams ? collect(ai.models.generateContentStream(request)) : [await ai.models.generateContent(request)];
  const call = { functionCall: { name: 'act', args: { to: MASKED } }, thoughtSignature: SIGNATURE };

  test.each([
    ['allowed', undefined, 'act', { output: 'Done.' }],
    ['refused', 'deny', 'phpclaw_refused', { error: 'Blocked: House rules.' }],
    ['pending', 'ask', 'phpclaw_pending', { output: 'Done.' }],
  ])(
    'a call that is %s goes back as the model wrote it, signed and without an id',
    async (_, decision, name, response) => {
      const guards = recommended({ use: decision ? [ruling(decision)] : [] });
      const { ai, sent } = connect([replyOf([call])], { guards, onRefusal: 'continue', approveLater: true });
      const parts = partsIn(await ask(ai));
      expect(parts).toEqual([{ functionCall: { name, args: expect.any(Object) }, thoughtSignature: SIGNATURE }]);
      const result = { functionResponse: { name, response: { output: 'Done.' } } };
      const contents = [
        { role: 'user', parts: [{ text: HELLO.contents }] },
        { role: 'model', parts },
        { role: 'user', parts: [result] },
      ];
      await ask(ai, { ...GEMINI, contents });
      expect(sent[1].json.contents.slice(1).map(({ parts }) => parts)).toEqual([
        [call],
        [{ functionResponse: { name: 'act', response } }],
      ]);
    },
  );

  test.each(['MALFORMED_FUNCTION_CALL', 'OTHER', 'SOMETHING_NEW'])(
    'no call is delivered after %s',
    async (finishReason) => {
      const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
      onTestFinished(() => warn.mockRestore());
      const chunks = await ask(connect([replyOf([{ text: 'Paying' }, call], { finishReason })]).ai);
      expect(partsIn(chunks).filter(({ functionCall }) => functionCall)).toEqual([]);
      expect(chunks.at(-1).candidates[0].finishReason).toBe(finishReason);
      expect(warn).toHaveBeenCalledTimes(finishReason === 'SOMETHING_NEW' ? 1 : 0);
    },
  );

  test('a call is delivered after a STOP that is given as its number', async () => {
    expect(partsIn(await ask(connect([replyOf([call], { finishReason: 1 })]).ai))).toMatchObject([
      { functionCall: { args: { to: MAIL } } },
    ]);
  });

  test('a grounded answer keeps its sources, and its segments keep marking their words', async () => {
    const groundingChunks = [
      { web: { uri: `https://search.example/redirect/${'AUZIYQ9x'.repeat(20)}`, title: 'Lamps' } },
    ];
    const segment = { text: `ask ${MASKED}`, startIndex: 8 + MASKED.length, endIndex: 12 + 2 * MASKED.length };
    const groundingMetadata = { groundingChunks, groundingSupports: [{ segment }], webSearchQueries: [RAW] };
    const chunks = await ask(connect([replyOf([{ text: `Grüß ${MASKED} ask ${MASKED}` }], { groundingMetadata })]).ai);
    const grounding = chunks.at(-1).candidates[0].groundingMetadata;
    expect(grounding).toMatchObject({ groundingChunks, webSearchQueries: [CLEAN] });
    const { text, startIndex, endIndex } = grounding.groundingSupports[0].segment;
    expect([text, Buffer.from(textIn(partsIn(chunks))).toString('utf8', startIndex, endIndex)]).toEqual([
      `ask ${MAIL}`,
      `ask ${MAIL}`,
    ]);
  });

  test.each([
    ['nothing', [], {}, 'act'],
    ['a search', [], { groundingMetadata: { webSearchQueries: ['lamps'] } }, 'phpclaw_refused'],
    ['a page', [], { urlContextMetadata: { urlMetadata: [{ retrievedUrl: 'https://a.example' }] } }, 'phpclaw_refused'],
    ['the output of code', [{ codeExecutionResult: { outcome: 'OUTCOME_OK', output: '4' } }], {}, 'phpclaw_refused'],
  ])('under strict provenance, a call after the model has read %s', async (_, before, notes, name) => {
    const guards = recommended({ guards: { tool_policy: { options: { provenance: 'strict' } } } });
    const { ai } = connect([replyOf([...before, call], notes)], { guards, onRefusal: 'continue' });
    expect(partsIn(await ask(ai)).at(-1).functionCall.name).toBe(name);
  });
});

describe('the other endpoints', () => {
  test('a count of tokens is masked, also within a whole request', async () => {
    const { ai, post, sent } = connect([{ totalTokens: 7 }]);
    expect((await ai.models.countTokens(HELLO)).totalTokens).toBe(7);
    await post('/models/m:countTokens', { generateContentRequest: { contents: [{ parts: [{ text: MAIL }] }] } });
    expect(sent.map(({ body }) => [body.includes(MASKED), body.includes(MAIL)])).toEqual(Array(2).fill([true, false]));
  });

  test.each([
    [':batchEmbedContents', 'gemini-embedding-001', {}],
    [':embedContent', 'gemini-embedding-2', { vertexai: true }],
    [':predict', 'text-embedding-005', { vertexai: true }],
  ])('%s gets the type alone', async (method, model, settings) => {
    const { ai, sent } = connect([{}], {}, settings);
    await ai.models.embedContent({ ...HELLO, model, config: { title: `Notes of ${MAIL}` } });
    expect(sent[0].url).toContain(method);
    expect(sent[0].body).toContain('"I am <EMAIL>"');
    expect(sent[0].body).toContain('"Notes of <EMAIL>"');
  });

  test('a cache meets every guard, and its values come back in a reply that uses it', async () => {
    const { ai, sent } = connect([{ name: 'projects/7/cachedContents/abc' }, wholeOf('gemini', { text: RAW })]);
    await ai.caches.create({ ...GEMINI, config: { contents: HELLO.contents, ttl: '300s' } });
    expect(sent[0].json).toMatchObject({ contents: [{ parts: [{ text: `I am ${MASKED}` }] }], ttl: '300s' });
    const { text } = await ai.models.generateContent({
      ...GEMINI,
      contents: 'Who am I?',
      config: { cachedContent: 'abc' },
    });
    expect(text).toBe(CLEAN);
    await expect(ai.caches.create({ ...GEMINI, config: { contents: ATTACK } })).rejects.toMatchObject({ status: 400 });
  });

  test('a batch that holds private data is refused', async () => {
    const creating = connect([]).ai.batches.create({ ...GEMINI, src: [{ contents: HELLO.contents }] });
    await expect(creating).rejects.toThrow('"reason":"unguardable_request"');
  });
});
