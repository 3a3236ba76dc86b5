import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { useRedis } from '../../../tools/test/support/redis.js';
import { as, chatOf, EMAIL, eventually, KEY, limitOf, model, PLACEHOLDER, REFUNDS } from './support.js';
import { setUp, startVendor } from './support.js';

const redis = useRedis('the gateway');

async function twoInstances(script, config) {
  const vendor = await startVendor(model(script));
  return [await setUp({ vendor, config, redis: redis.url }), await setUp({ vendor, config, redis: redis.url })];
}

/** A way to Redis that the test can cut. */
async function startLine() {
  const line = { isUp: true, sockets: [], cut: () => line.sockets.forEach((socket) => socket.destroy()) };
  const server = createServer((near) => {
    if (!line.isUp) return near.destroy();
    const far = connect(redis.port, '127.0.0.1');
    for (const socket of [near, far]) line.sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(line, { url: `redis://127.0.0.1:${server.address().port}` });
}

describe.runIf(redis.available)('instances that share Redis', () => {
  test('restore a value from a turn that was trimmed, and store nothing readable', async () => {
    let placeholder;
    const script = (body) => ({ text: (placeholder ??= PLACEHOLDER.exec(JSON.stringify(body))[0]) });
    const [first, second] = await twoInstances(script, limitOf(9));
    const headers = { ...as(EMAIL, { conversation: 'chat-1' }), authorization: `Bearer ${KEY}` };
    await first.chat(`I am ${EMAIL}`, headers);
    await first.close();
    expect((await second.chat('Who am I?', headers)).json.choices[0].message.content).toBe(EMAIL);

    const client = new Redis(redis.url);
    onTestFinished(() => client.disconnect());
    const keys = await client.keys('*');
    const records = await Promise.all(keys.filter((key) => key.includes('exchange')).map((key) => client.hvals(key)));
    expect(records.flat().length).toBeGreaterThan(0);
    expect([keys, records].join()).not.toMatch(/mira@|sk-test|chat-1/);
    for (const key of keys) expect(await client.ttl(key)).toBeGreaterThan(0);
  });

  test.each([
    ['without', {}],
    ['with', { conversation: 'chat-2' }],
  ])('count a tool loop once, %s a conversation, but not its replay', async (caller, more) => {
    const script = ({ messages }) => (messages.length < 7 ? { calls: [{ name: 'find', args: {} }] } : { text: 'Done' });
    const instances = await twoInstances(script, limitOf(1));
    const { messages } = chatOf('Find it');
    for (const at of [0, 1, 1, 0]) {
      const { status, json } = await instances[at].chat(messages, as(caller, more));
      expect(status).toBe(200);
      const { message } = json.choices[0];
      if (message.tool_calls)
        messages.push(message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content: 'No' });
    }
    expect((await instances[0].chat(messages, as(caller, more))).status).toBe(429);
    expect((await instances[1].chat('Hi', as(caller, more))).status).toBe(429);
  });

  test('take a ticket once, even when both are given it together', async () => {
    const instances = await twoInstances(() => ({ calls: [{ name: 'refund', args: { amount: 100 } }] }), REFUNDS);
    const { json } = await instances[0].chat('Refund me', as('ada'));
    const { ticket } = JSON.parse(json.choices[0].message.tool_calls[0].function.arguments);
    const answers = await Promise.all(
      instances.map(({ step }) => step('redeem', { ticket, approved: true }, as('ada'))),
    );
    expect(answers.map(({ json, code }) => code ?? json.decision).sort()).toEqual(['allow', 'invalid_ticket']);
  });

  test('refuse what needs Redis while it is down, say so in health, and recover', async () => {
    const line = await startLine();
    const { chat, step, send, vendor } = await setUp({ redis: line.url, config: limitOf(9) });
    line.isUp = false;
    line.cut();
    expect(await send('/health')).toMatchObject({ status: 503, json: { status: 'unavailable', redis: 'down' } });
    expect(await chat('Hi', as('bo'))).toMatchObject({ status: 503, code: 'rate_limit_unavailable' });
    expect(await chat('Hi', as('bo', { conversation: 'c' }))).toMatchObject({ status: 503, code: 'store_unavailable' });
    expect(await step('admit', { text: 'Hi' }, as('bo'))).toMatchObject({ status: 503, code: 'store_unavailable' });
    expect(vendor.requests).toEqual([]);
    line.isUp = true;
    await eventually(async () => expect((await send('/health')).json.redis).toBe('up'));
    expect((await chat('Hi', as('bo'))).status).toBe(200);
  });
});
