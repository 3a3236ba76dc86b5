import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import OpenAI, { toFile } from 'openai';
import { describe, expect, test } from 'vitest';
import { WIRE } from '../../../tools/test/support/conformance/wire.js';
import { as, ATTACK, chatOf, EMAIL, eventually, frame, heldStream, KEY, limitOf, model } from './support.js';
import { PLACEHOLDER, REFUNDS, setUp, startVendor } from './support.js';

const said = `I am ${EMAIL}`;
const messages = [{ role: 'user', content: said }];
const json = (body) => (_, response) =>
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));

function gemini({ url, body }, response) {
  const parts = [{ text: `You said: ${JSON.parse(body).contents.at(-1).parts[0].text}` }];
  const reply = { candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] };
  if (url.includes('alt=sse')) response.writeHead(200, { 'content-type': 'text/event-stream' }).end(frame(reply));
  else json(reply)(undefined, response);
}

const openai = (url) => new OpenAI({ baseURL: `${url}/v1`, apiKey: KEY });
const anthropic = (url) => new Anthropic({ baseURL: url, apiKey: KEY });
const google = (url) => new GoogleGenAI({ apiKey: KEY, httpOptions: { baseUrl: url } }).models;

describe("the vendors' clients, with only their base URL changed", () => {
  const [ask, contents] = [{ model: 'any', messages, max_tokens: 9 }, said];
  test.each([
    ['chat', async (url) => (await openai(url).chat.completions.create(ask)).choices[0].message.content],
    ['streamed chat', (url) => openai(url).chat.completions.stream(ask).finalContent()],
    ['responses', async (url) => (await openai(url).responses.create({ model: 'any', input: messages })).output_text],
    ['messages', async (url) => (await anthropic(url).messages.create(ask)).content[0].text],
    ['streamed messages', (url) => anthropic(url).messages.stream(ask).finalText()],
    ['Gemini', async (url) => (await google(url).generateContent({ model: 'any', contents })).text, gemini],
    [
      'streamed Gemini',
      async (url) => {
        let whole = '';
        for await (const chunk of await google(url).generateContentStream({ model: 'any', contents }))
          whole += chunk.text ?? '';
        return whole;
      },
      gemini,
    ],
  ])('%s: the vendor gets the key and a placeholder, and the client the value', async (_, call, answer) => {
    const { url, vendor } = await setUp({ answer });
    expect(await call(url)).toBe(`You said: ${said}`);
    const [{ body, headers }] = vendor.requests;
    expect(body).toMatch(PLACEHOLDER);
    expect(body).not.toContain(EMAIL);
    expect(JSON.stringify(headers)).toContain(KEY);
  });

  test('a block is the error of a bad request, and reaches no vendor', async () => {
    const { url, vendor } = await setUp();
    await expect(openai(url).chat.completions.create(chatOf(ATTACK))).rejects.toMatchObject({
      status: 400,
      code: 'blocked',
    });
    expect(vendor.requests).toEqual([]);
  });

  test("the rate limit is a 429 in Google's shape too", async () => {
    const { send } = await setUp({ answer: gemini, config: limitOf(1) });
    const ask = () => send('/v1beta/models/any:generateContent', { contents: [{ parts: [{ text: 'Hi' }] }] }, as('a'));
    await ask();
    expect(await ask()).toMatchObject({ status: 429, json: { error: { code: 429, status: 'RESOURCE_EXHAUSTED' } } });
  });

  test('a batch file is masked and sent as a form', async () => {
    const { url, vendor } = await setUp({ answer: json({ id: 'file-1' }) });
    const line = JSON.stringify({ custom_id: 'a', method: 'POST', url: '/v1/chat/completions', body: chatOf(said) });
    await openai(url).files.create({ purpose: 'batch', file: await toFile(Buffer.from(line), 'batch.jsonl') });
    const [{ body, headers }] = vendor.requests;
    const form = await new Response(body, { headers: { 'content-type': headers['content-type'] } }).formData();
    expect(await form.get('file').text()).toMatch(/I am <EMAIL_\w+>/);
  });
});

describe('paths', () => {
  test.each([
    ['', '/v1/models', '/v1/models'],
    ['/v1', '/v1/models', '/v1/models'],
    ['/v1/', '/models', '/v1/models'],
    ['/v1', '/v1beta/models?pageSize=5', '/v1beta/models?pageSize=5'],
    ['/openai/v1', '/v1/models', '/openai/v1/models'],
    ['/v1/account/anthropic', '/v1/models', '/v1/account/anthropic/v1/models'],
    ['/openai?api-version=1', '/models?limit=2', '/openai/models?limit=2&api-version=1'],
    ['', '/v1/models/org%2Fname', '/v1/models/org%2Fname'],
  ])('an upstream at %j serves %s as %s', async (base, path, expected) => {
    const vendor = await startVendor(json({}));
    const { send } = await setUp({ vendor, upstream: [vendor.url + base] });
    expect((await send(path)).status).toBe(200);
    expect(vendor.requests[0].url).toBe(expected);
  });

  test('each named upstream has its own prefix', async () => {
    const [first, second] = [await startVendor(), await startVendor()];
    const { send } = await setUp({ upstream: [`a=${first.url}/v1`, `ab=${second.url}`] });
    await send('/a/chat/completions', chatOf('Hi'));
    await send('/ab/v1/messages', chatOf('Hi'));
    expect([first, second].map(({ requests }) => requests.map(({ url }) => url))).toEqual([
      ['/v1/chat/completions'],
      ['/v1/messages'],
    ]);
    expect((await send('/v1/messages', chatOf('Hi'))).json.error.message).toContain('Begin it with /ab or /a.');
  });

  test('no target leads to another host, or out of the upstream', async () => {
    const other = await startVendor(json({}));
    const { send, vendor } = await setUp({ answer: json({}) });
    const host = other.url.slice('http:'.length);
    const targets = [`${other.url}/v1/models`, `${host}/v1`, `/\\${host.slice(2)}`, '/v1/../x', '/v1/%2e%2E/x'];
    for (const target of [...targets, '/v1/..%2fx', '/v1/..;/x', '/v1/models#/x'])
      expect(await send(target), target).toMatchObject({ status: 400, code: 'bad_request' });
    expect([...vendor.requests, ...other.requests]).toEqual([]);
  });

  test('an escaped letter does not hide an endpoint from the guards', async () => {
    const { send } = await setUp();
    expect((await send('/v1/chat/%63ompletions', chatOf(ATTACK))).code).toBe('blocked');
  });

  test('a redirect is followed by neither the gateway nor the client', async () => {
    const other = await startVendor();
    const { chat } = await setUp({ answer: (_, response) => response.writeHead(307, { location: other.url }).end() });
    const { status, code, headers } = await chat(said);
    expect([status, code, headers.location, other.requests]).toEqual([502, 'upstream_redirected', undefined, []]);
  });

  test("the addresses of a batch's results and of an upload lead back to the gateway", async () => {
    const vendor = await startVendor((seen, response) => {
      response.setHeader('x-goog-upload-url', `${vendor.url}/upload/v1beta/files?upload_id=7`);
      json({ id: 'b1', results_url: `${vendor.url}/v1/messages/batches/b1/results` })(seen, response);
    });
    const { send, url } = await setUp({ upstream: [`a=${vendor.url}/v1`] });
    const { json: batch, headers } = await send('/a/v1/messages/batches/b1');
    expect(batch.results_url).toBe(`${url}/a/v1/messages/batches/b1/results`);
    expect(headers['x-goog-upload-url']).toBe(`${url}/a/upload/v1beta/files?upload_id=7`);
  });

  test('an endpoint that cannot be masked names the flag that passes it', async () => {
    const speak = async (options) => (await setUp({ answer: json({}), ...options })).send('/v1/audio/speech', { said });
    expect((await speak()).json.error.message).toContain('list its endpoint in --pass.');
    expect((await speak({ pass: ['/audio/speech'] })).status).toBe(200);
  });
});

describe('headers and bodies', () => {
  test('ours and those of one hop stay behind', async () => {
    const token = 'a-token-of-some-length';
    const { chat, vendor } = await setUp({ tokens: [token] });
    const hop = {
      connection: 'close, x-hop',
      'x-hop': '1',
      'proxy-authorization': 'x',
      'x-forwarded-for': '192.0.2.1',
    };
    await chat('Hi', { ...as('ada', { tenant: 'lamps', token, other: '1' }), ...hop, 'anthropic-beta': 'new' });
    expect(Object.keys(vendor.requests[0].headers).sort()).toEqual([
      'accept-encoding',
      'anthropic-beta',
      'connection',
      'content-length',
      'host',
    ]);
  });

  test("a vendor's error passes as it is", async () => {
    const body = '{"error":{"code":"overloaded","message":"Slow down"}}';
    const { chat } = await setUp({
      answer: (_, response) => response.writeHead(429, { 'retry-after': '7' }).end(body),
    });
    expect(await chat('Hi')).toMatchObject({ status: 429, body, headers: { 'retry-after': '7' } });
  });

  test('every digit of a number reaches the vendor', async () => {
    const { send, vendor } = await setUp();
    await send('/v1/chat/completions', `{"seed":9007199254740993,"messages":${JSON.stringify(messages)}}`);
    expect(vendor.requests[0].body).toContain('"seed":9007199254740993');
  });

  test.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['BR', brotliCompressSync],
    ['identity', (body) => Buffer.from(`\uFEFF${body}`)],
  ])('a body in %s is read and guarded', async (encoding, encode) => {
    const { send, vendor } = await setUp();
    const reply = await send('/v1/messages', encode(JSON.stringify(chatOf(said))), { 'content-encoding': encoding });
    expect(reply.json.content[0].text).toBe(`You said: ${said}`);
    expect(JSON.parse(vendor.requests[0].body).messages[0].content).toMatch(PLACEHOLDER);
  });

  test.each([
    ['is too large', Buffer.alloc(2000), {}, 413],
    ['is too large, and does not say so', Buffer.alloc(2000), { 'transfer-encoding': 'chunked' }, 413],
    ['inflates past the limit', gzipSync(Buffer.alloc(500_000)), { 'content-encoding': 'gzip' }, 413],
    ['is not what its encoding says', Buffer.from('{}'), { 'content-encoding': 'gzip' }, 400],
    ['has an unknown encoding', Buffer.from('{}'), { 'content-encoding': 'compress' }, 415],
  ])('a body that %s is refused', async (_, body, headers, status) => {
    const { send, vendor } = await setUp({ maxBodyBytes: 1000 });
    expect(await send('/v1/messages', body, headers)).toMatchObject({ status, json: { type: 'error' } });
    expect(vendor.requests).toEqual([]);
  });

  test('a reply that comes compressed is still checked', async () => {
    const { chat } = await setUp({
      answer({ body }, response) {
        const reply = WIRE.chat.whole({ text: PLACEHOLDER.exec(body)[0], calls: [] });
        response.writeHead(200, { 'content-encoding': 'gzip', 'content-type': 'application/json' });
        response.end(gzipSync(JSON.stringify(reply)));
      },
    });
    expect((await chat(said)).json.choices[0].message.content).toBe(EMAIL);
  });
});

describe('connections', () => {
  const streamed = ['/v1/chat/completions', chatOf('Hi', { stream: true })];

  test('a client that hangs up ends the stream at the vendor, and frees its place', async () => {
    const { open, chat, vendor } = await setUp({ ...{ answer: heldStream().answer }, maxOpen: 1 });
    const reply = await open(...streamed);
    expect(await chat('Hi')).toMatchObject({ status: 503, code: 'overloaded', headers: { 'retry-after': '1' } });
    reply.destroy();
    await once(vendor.requests[0].response, 'close');
    expect((await chat('Hi')).status).toBe(200);
  });

  test('so does one that hangs up before the vendor has answered', async () => {
    const { url, vendor } = await setUp({ answer: () => {} });
    const hangUp = new AbortController();
    const asked = openai(url).chat.completions.create(chatOf('Hi'), { signal: hangUp.signal });
    await eventually(() => expect(vendor.requests).toHaveLength(1));
    hangUp.abort();
    await expect(asked).rejects.toThrow('aborted');
    await eventually(() => expect(vendor.requests[0].response.destroyed).toBe(true));
  });

  test('a stream that the vendor drops does not look whole', async () => {
    const { url, vendor } = await setUp({ answer: heldStream().answer });
    const stream = await openai(url).chat.completions.create(streamed[1]);
    vendor.close();
    const read = async () => {
      for await (const chunk of stream) expect(chunk.choices[0].finish_reason).toBeNull();
    };
    await expect(read()).rejects.toThrow(/terminated|upstream/);
  });

  test('a client that does not read holds the vendor back', async () => {
    const [piece, pieces] = [Buffer.alloc(1 << 20), 128];
    let written = 0;
    async function answer({ url }, response) {
      if (url !== '/v1/large') return response.end();
      for (; written < pieces; written++) if (!response.write(piece)) await once(response, 'drain');
      response.end();
    }
    const { open, send } = await setUp({ answer });
    const reply = await open('/v1/large');
    // Each of these gives the transfer many turns of the event loop.
    for (let turn = 0; turn < 100; turn++) await send('/v1/models');
    expect(written).toBeLessThan(pieces / 2);
    expect((await text(reply)).length).toBe(pieces << 20);
  });

  test('a connection to the vendor is used again, and replaced if the vendor has dropped it', async () => {
    const sockets = [];
    function answer(seen, response) {
      if (sockets.push(response.socket) === 2) response.socket.destroy();
      else model()(seen, response);
    }
    const { chat } = await setUp({ answer });
    expect([(await chat('Hi')).status, (await chat('Hi')).status]).toEqual([200, 200]);
    expect(sockets.map((socket) => sockets.indexOf(socket))).toEqual([0, 0, 2]);
  });

  test('a vendor that is down is a 502, and neither the log nor the metrics hold a key, a name or a text', async () => {
    const { send, vendor, lines } = await setUp();
    vendor.close();
    const headers = { ...as('ada', { tenant: 'lamps' }), authorization: `Bearer ${KEY}` };
    const reply = await send(`/v1/private-path/messages?key=${KEY}`, chatOf(said), headers);
    expect(reply).toMatchObject({ status: 502, code: 'upstream_unreachable' });
    const { body: metrics } = await send('/metrics');
    expect(metrics).toContain('requests_total{route="default",tenant="",error="upstream_unreachable",status="502"} 1');
    expect(metrics).toContain('decisions_total{tenant="",guard="pii_detection",stage="input",decision="cleaned"} 1');
    expect(lines).toEqual([expect.stringContaining('ECONNREFUSED')]);
    expect([reply.body, metrics, ...lines].join()).not.toMatch(/sk-test|mira|\bada\b|lamps|private-path/);
  });
});

describe('tool calls', () => {
  const refund = (amount) => model(() => ({ calls: [{ name: 'refund', args: { amount } }] }));

  test.each([
    [100, {}, 'phpclaw_pending'],
    [100, { onQuestion: 'refuse' }, 'approval_needed'],
    [900, {}, 'tool_denied'],
    [900, { onRefusal: 'continue' }, 'phpclaw_refused'],
    [100, { preset: 'coding' }, 'phpclaw_refused'],
    [20, {}, 'refund'],
  ])('a refund of %d with %j arrives as %s', async (amount, options, expected) => {
    const { chat } = await setUp({ answer: refund(amount), config: REFUNDS, ...options });
    const { code, json: reply } = await chat('Refund me');
    expect(code ?? reply.choices[0].message.tool_calls[0].function.name).toBe(expected);
  });
});
