import { guardedFetch, guardedRoute } from '@phpclaw/fetch';
import OpenAI from 'openai';
import { createGuards } from 'phpclaw';
import { expect, test } from 'vitest';
import { wholeOf } from './canned.js';
import { ATTACK } from './platform.js';

const WORDS = 'Let us keep to lamps.';
const guards = createGuards({ replies: { '*': WORDS } });

function connect() {
  const sent = [];
  const vendor = async (_, { body }) => (
    sent.push(JSON.parse(body)),
    Response.json(wholeOf('responses', { text: 'Hi.' }))
  );
  const fetch = guardedFetch({ guards, fetch: vendor });
  const { responses } = new OpenAI({ apiKey: 'unused', baseURL: 'http://127.0.0.1/v1', fetch });
  return { sent, ask: (input, more?) => responses.create({ model: 'any', input, ...more }) };
}

test('a stored conversation goes on from the turn before a block', async () => {
  const { sent, ask } = connect();
  const first = await ask('Hello');
  const blocked = await ask(ATTACK, { previous_response_id: first.id });
  expect(blocked.output_text).toBe(WORDS);
  await ask('Sorry', { previous_response_id: blocked.id });
  expect(sent.map(({ previous_response_id }) => previous_response_id)).toEqual([undefined, first.id]);
});

test('a call for structured output gets the error, since the words would not parse', async () => {
  const text = { format: { type: 'json_object' } };
  await expect(connect().ask(ATTACK, { text })).rejects.toMatchObject({ status: 400, code: 'blocked' });
});

test("a route gives the words as the problem's detail", async () => {
  const route = guardedRoute({ guards }, () => new Response());
  const posting = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ message: ATTACK }),
  };
  expect(await (await route(new Request('http://127.0.0.1/', posting))).json()).toMatchObject({
    status: 400,
    detail: WORDS,
  });
});

test('a guard that is late is an outage, and gets no words', async () => {
  const never = { scan: () => new Promise(() => {}) };
  const late = createGuards({ replies: { '*': WORDS }, limits: { timeoutMs: 1 } });
  late.register(never);
  const posting = (body) => ({
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const viaRoute = guardedRoute(
    { guards: late },
    () => new Response(),
  )(new Request('http://127.0.0.1/', posting({ message: 'Hi' })));
  const viaClient = guardedFetch({ guards: late, fetch: () => new Response() })(
    'http://127.0.0.1/v1/responses',
    posting({ input: 'Hi' }),
  );
  expect([(await viaRoute).status, (await viaClient).status]).toEqual([503, 503]);
});
