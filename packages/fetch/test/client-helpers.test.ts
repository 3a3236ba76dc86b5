import Anthropic from '@anthropic-ai/sdk';
import { betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import { guardedFetch } from '@phpclaw/fetch';
import OpenAI from 'openai';
import { zodFunction, zodResponseFormat, zodTextFormat } from 'openai/helpers/zod';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import {
  ATTACK,
  oneRequestEach,
  recommended,
  recordEvents,
  ruling,
} from '../../../tools/test/support/conformance/scene.js';
import { calling, startVendor } from '../../../tools/test/support/conformance/vendor.js';
import { numbered } from '../../../tools/test/support/placeholders.js';
import { HELLO } from './canned.js';
import { anthropic, CLAUDE, GPT, openai } from './clients.js';

const Contact = z.object({ to: z.string() });

const HELPERS = {
  chat: {
    connect: openai,
    Client: OpenAI,
    create: (client, messages, options?) => client.chat.completions.create({ ...GPT, messages }, options),
    stream: (client, messages) => client.chat.completions.stream({ ...GPT, messages }),
    onText: (stream, hear) => stream.on('content', hear),
    final: (stream) => stream.finalChatCompletion(),
    async parse(client, messages) {
      const body = { ...GPT, messages, response_format: zodResponseFormat(Contact, 'contact') };
      return (await client.chat.completions.parse(body)).choices[0].message.parsed;
    },
  },
  responses: {
    connect: openai,
    Client: OpenAI,
    create: (client, input, options?) => client.responses.create({ ...GPT, input }, options),
    stream: (client, input) => client.responses.stream({ ...GPT, input }),
    onText: (stream, hear) => stream.on('response.output_text.delta', ({ delta }) => hear(delta)),
    final: (stream) => stream.finalResponse(),
    async parse(client, input) {
      const body = { ...GPT, input, text: { format: zodTextFormat(Contact, 'contact') } };
      return (await client.responses.parse(body)).output_parsed;
    },
  },
  messages: {
    connect: anthropic,
    Client: Anthropic,
    create: (client, messages, options?) => client.messages.create({ ...CLAUDE, messages }, options),
    stream: (client, messages) => client.messages.stream({ ...CLAUDE, messages }),
    onText: (stream, hear) => stream.on('text', hear),
    final: (stream) => stream.finalMessage(),
    async parse(client, messages) {
      const body = { ...CLAUDE, messages, output_config: { format: zodOutputFormat(Contact) } };
      return (await client.messages.parse(body)).parsed_output;
    },
  },
};

describe.each(Object.entries(HELPERS))('%s', (api, { connect, Client, create, stream, onText, final, parse }) => {
  async function start(script, options = {}, settings = {}) {
    const { url, received } = await startVendor(...script);
    return { client: connect(url, guardedFetch({ guards: recommended(), ...options }), settings), received };
  }

  test('stream() gives restored pieces, and a final reply that agrees with them', async () => {
    const { client, received } = await start(['Hello <EMAIL_1>, welcome back']);
    const pieces = [];
    const reply = await final(onText(stream(client, HELLO), (piece) => pieces.push(piece)));
    expect(pieces.join('')).toBe('Hello mira@example.org, welcome back');
    expect(JSON.stringify(reply)).toContain(pieces.join(''));
    expect(numbered(received[0])).toContain('I am <EMAIL_1>');
  });

  test('a reply that needs no change is what the client gives without guards', async () => {
    // OpenAI's client keeps only the last piece of a field that it does not know, such as reasoning.
    const thinking = api === 'messages' ? 'Let me see.' : undefined;
    const turn = calling('act', '{"note": "caf\\u00e9",\n "n": 1.50}', { text: 'One moment…', thinking });
    for (const ask of [create, (client, messages) => final(stream(client, messages))]) {
      const unguarded = connect((await startVendor(turn)).url);
      expect(await ask((await start([turn])).client, HELLO)).toEqual(await ask(unguarded, HELLO));
    }
  });

  test('parse() gives restored values', async () => {
    const { client } = await start(['{"to":"<EMAIL_1>"}']);
    expect(await parse(client, HELLO)).toEqual({ to: 'mira@example.org' });
  });

  test("a block is the client's own BadRequestError, and is not retried", async () => {
    const events = recordEvents();
    const { client, received } = await start(['Never sent.']);
    const error = await create(client, [{ role: 'user', content: ATTACK }]).catch((caught) => caught);
    expect(error).toBeInstanceOf(Client.BadRequestError);
    expect(error.error.error ?? error.error).toMatchObject({ code: 'blocked', guard: expect.any(String) });
    expect(events.filter(({ name }) => name === 'guard.blocked')).toHaveLength(1);
    expect(received).toEqual([]);
  });

  test('a refused call fails the request, whole or streamed', async () => {
    const { client, received } = await start([calling('act', {})], { guards: recommended({ use: [ruling('deny')] }) });
    await expect(create(client, HELLO)).rejects.toBeInstanceOf(Client.BadRequestError);
    await expect(final(stream(client, HELLO))).rejects.toThrow('House rules.');
    expect(received).toHaveLength(2);
  });

  test('a guard that fails stops the request, and is not retried', async () => {
    const scan = vi.fn(() => Promise.reject(new Error('The word list is missing.')));
    const { client, received } = await start(['Never sent.'], { guards: recommended({ use: [{ scan }] }) });
    await expect(create(client, HELLO)).rejects.toThrow(/500.*The word list is missing/);
    expect(scan).toHaveBeenCalledOnce();
    expect(received).toEqual([]);
  });

  test('retries count as one request, and the next call as another', async () => {
    const { client, received } = await start([{ status: 500 }, { status: 429 }, 'Hi'], { guards: oneRequestEach() });
    await create(client, HELLO);
    expect(received).toEqual(Array(3).fill(received[0]));
    const error = await create(client, HELLO).catch((caught) => caught);
    expect(error.error.error ?? error.error).toMatchObject({ code: 'rate_limited' });
    expect(Number(error.headers.get('retry-after'))).toBeGreaterThan(0);
  });

  test('so does a retry after a timeout', async () => {
    const timeout = 200_000;
    const never = () => new Promise(() => void vi.advanceTimersByTime(timeout));
    const { client, received } = await start([never, 'Hi'], { guards: oneRequestEach() }, { timeout });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    expect(JSON.stringify(await create(client, HELLO))).toContain('"Hi"');
    expect(received).toHaveLength(2);
  });

  test("a call of the application's after a failure is no retry", async () => {
    const { client } = await start([{ status: 500 }, 'Hi'], { guards: oneRequestEach() }, { maxRetries: 0 });
    await expect(create(client, HELLO)).rejects.toMatchObject({ status: 500 });
    await expect(create(client, HELLO)).rejects.toThrow('Rate limit');
  });

  test("the vendor's error arrives as it is", async () => {
    const { client } = await start([{ status: 401 }]);
    const error = await create(client, HELLO).catch((caught) => caught);
    expect(error).toBeInstanceOf(Client.AuthenticationError);
    expect(error.error.error ?? error.error).toEqual({ type: 'api_error', message: 'Overloaded' });
  });

  test('an abort is an abort, while the model or a guard is at work', async () => {
    for (const isInGuard of [false, true]) {
      const controller = new AbortController();
      const abort = () => new Promise(() => controller.abort());
      const { client } = await start([abort], isInGuard ? { guards: recommended({ use: [{ scan: abort }] }) } : {});
      await expect(create(client, HELLO, { signal: controller.signal })).rejects.toBeInstanceOf(
        Client.APIUserAbortError,
      );
    }
  });

  test("a call's context picks the guards, names the events, and is not sent", async () => {
    const events = recordEvents();
    const chains = { lamps: recommended() };
    const send = vi.fn(fetch);
    const { client } = await start(['Hi'], { guards: ({ context }) => chains[context.tenant], fetch: send });
    await create(client, HELLO, { fetchOptions: { phpclaw: { callerId: 'user-7', tenant: 'lamps' } } });
    expect(events.find(({ name }) => name.startsWith('guard.'))).toMatchObject({
      caller_id: 'user-7',
      tenant: 'lamps',
    });
    const [url, init] = send.mock.calls[0];
    expect(JSON.stringify([url, init, [...init.headers]])).not.toMatch(/user-7|lamps|phpclaw/);
  });
});

describe('a tool runner with typed tools', () => {
  const fetchOptions = { phpclaw: { callerId: 'user-7' } };

  test.each([
    [
      'runTools()',
      openai,
      (client, run) => {
        const tools = [zodFunction({ name: 'mail', parameters: Contact, function: run })];
        return client.chat.completions.runTools({ ...GPT, messages: HELLO, tools }, { fetchOptions }).finalContent();
      },
    ],
    [
      'toolRunner()',
      anthropic,
      async (client, run) => {
        const tools = [betaZodTool({ name: 'mail', description: 'Sends mail', inputSchema: Contact, run })];
        const { beta } = client.withOptions({ fetchOptions });
        return (await beta.messages.toolRunner({ ...CLAUDE, messages: HELLO, tools })).content[0].text;
      },
    ],
  ])('%s runs them on real values, as one request of its caller', async (_, connect, loop) => {
    const { url, received } = await startVendor(calling('mail', { to: '<EMAIL_1>' }), 'Sent to <EMAIL_1>');
    const guards = oneRequestEach();
    const run = vi.fn(({ to }) => `Delivered to ${to}`);
    expect(await loop(connect(url, guardedFetch({ guards })), run)).toBe('Sent to mira@example.org');
    expect(run.mock.calls.map(([args]) => args)).toEqual([{ to: 'mira@example.org' }]);
    expect(received.join()).not.toContain('mira@');
    expect(await guards.inspect('Hi', { callerId: 'user-7' })).toMatchObject({ code: 'rate_limited' });
  });
});
