import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { startGateway } from '@phpclaw/gateway';
import { expect, test } from 'vitest';
import { as, chatOf, EMAIL, heldStream, limitOf, model, PLACEHOLDER, setUp } from './support.js';

const TOKENS = ['the-current-token-0001', 'the-earlier-token-0002'];

test.each([
  [{ host: '0.0.0.0' }, 'Set PHPCLAW_GATEWAY_TOKEN'],
  [{ host: '' }, 'Set PHPCLAW_GATEWAY_TOKEN'],
  [{ tokens: ['short'] }, 'at least 16'],
  [{ upstream: ['vendor.example'] }, 'begins with https://'],
  [{ upstream: ['https://me:word@vendor.example'] }, 'no user or password'],
  [{ upstream: ['https://a.example', 'https://b.example'] }, 'NAME=URL'],
  [{ upstream: ['guard=https://a.example'] }, 'cannot be called "guard"'],
  [{ redis: 'localhost:6379' }, 'redis://'],
  [{ port: 70_000 }, '--port'],
  [{ tenants: 'no-such-folder' }, 'Cannot read the folder'],
  [{ upstreams: [] }, 'Did you mean "upstream"?'],
])('does not start with %j', async (options, cause) => {
  await expect(startGateway({ port: 0, ...options })).rejects.toThrow(cause);
});

test('says when its port is taken', async () => {
  const { url } = await setUp();
  await expect(startGateway({ port: Number(new URL(url).port) })).rejects.toThrow('EADDRINUSE');
});

test('a connection that sends nothing does not hold up a shutdown', async () => {
  const { url, send, close, lines } = await setUp({ drainSeconds: 86_400 });
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  await once(socket, 'connect');
  await send('/health');
  await Promise.all([close(), once(socket, 'close')]);
  expect(lines).toEqual([]);
});

test('a stream that outlasts the shutdown is cut off, and the log says so', async () => {
  const { open, close, lines } = await setUp({ answer: heldStream().answer, drainSeconds: 1 });
  const stream = await open('/v1/chat/completions', chatOf('Hi', { stream: true }));
  await Promise.all([expect(text(stream)).rejects.toThrow('aborted'), close()]);
  expect(lines).toEqual([expect.stringContaining('are cut off')]);
});

test('with tokens, only health answers without one', async () => {
  const { send, chat, step, vendor } = await setUp({ tokens: TOKENS });
  const refused = [
    await chat('Hi'),
    await chat('Hi', { 'x-phpclaw-token': TOKENS[0].slice(1) }),
    await step('admit', { text: 'Hi' }),
    await send('/metrics'),
  ];
  expect(refused.map(({ status }) => status)).toEqual([401, 401, 401, 401]);
  expect(vendor.requests).toEqual([]);
  expect((await send('/health')).json).toEqual({ status: 'ok', config: 'current' });
  for (const token of TOKENS)
    expect((await chat('Hi', { 'x-phpclaw-token': token, host: 'gateway.example' })).status).toBe(200);
});

test.each([
  [{ origin: 'https://page.example' }, 403],
  [{ origin: 'null' }, 403],
  [{ 'sec-fetch-site': 'cross-site' }, 403],
  [{ host: 'page.example:8787' }, 403],
  [{ host: '127.0.0.1.page.example' }, 403],
  [{ host: 'localhost:8787' }, 200],
  [{ host: '[::1]:8787' }, 200],
  [{ connection: 'upgrade', upgrade: 'websocket' }, 426],
  [{ connection: 'upgrade', upgrade: 'h2c' }, 200],
  [{ 'x-phpclaw-tenant-id': 'lamps' }, 400],
  [{ 'x-phpclaw-caller': ['ada', 'bo'] }, 400],
  [{ 'x-phpclaw-caller': '' }, 400],
  [{ 'x-phpclaw-conversation': 'chat-1' }, 400],
  [{ 'x-phpclaw-conversation': '3f0c1a52-7d1e-4b7a-9c55-0e6f2d8b4a11' }, 200],
])('a request with %j gets %d', async (headers, status) => {
  const { chat, vendor } = await setUp();
  expect((await chat('Hi', headers)).status).toBe(status);
  expect(vendor.requests).toHaveLength(status === 200 ? 1 : 0);
});

test("a placeholder gives its value only in its own caller's conversation", async () => {
  let placeholder;
  const answer = model((body) => ({ text: (placeholder ??= PLACEHOLDER.exec(JSON.stringify(body))[0]) }));
  const { chat } = await setUp({ answer });
  const replyTo = async (...given) => (await chat(...given)).json.choices[0].message.content;
  const conversation = 'chat-1';
  await chat(`I am ${EMAIL}`, as('ada', { conversation }));
  expect(await replyTo('Who am I?', as('ada', { conversation }))).toBe(EMAIL);
  for (const other of [{}, as('ada'), as('bo', { conversation }), as('ada', { conversation, tenant: 'rugs' })])
    expect(await replyTo('Who am I?', other)).toBe(placeholder);
});

test('a stored response with masked values is continued only by a named caller', async () => {
  const { send } = await setUp();
  async function secondTurn(headers) {
    const { messages: input } = chatOf(`I am ${EMAIL}`);
    const first = await send('/v1/responses', { input }, headers);
    return send('/v1/responses', { input, previous_response_id: first.json.id }, headers);
  }
  expect((await secondTurn(as('ada'))).status).toBe(200);
  expect((await secondTurn({})).json.error.message).toContain('is named in x-phpclaw-caller');
});

test('the rate limit counts each caller of each tenant, and takes no request without one', async () => {
  const { chat } = await setUp({ config: limitOf(1) });
  expect((await chat('Hi')).code).toBe('caller_needed');
  for (const headers of [as('ada'), as('bo'), as('ada', { tenant: 'rugs' })]) {
    expect((await chat('Hi', headers)).status).toBe(200);
    const refused = await chat('Hi', headers);
    expect(refused).toMatchObject({ status: 429, code: 'rate_limited', headers: { 'x-should-retry': 'false' } });
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  }
});

test('in monitor mode, the rate limit lets a request without a caller through', async () => {
  const { chat } = await setUp({ config: { ...limitOf(1), mode: 'monitor' } });
  expect([(await chat('Hi')).status, (await chat('Hi')).status]).toEqual([200, 200]);
});
