import KeyvRedis from '@keyv/redis';
import fc from 'fast-check';
import Keyv from 'keyv';
import { InMemory, KeyvMemory } from 'phpclaw';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { builder, lastMessages, reply, server } from '../../../../tools/test/support/models.js';
import { useRedis } from '../../../../tools/test/support/redis.js';

beforeEach(() => void reply('Fine'));

const asked = ({ history }) => history.filter(({ role }) => role === 'user').map(({ content }) => content);

test('overlapping turns lose none when the history is trimmed', async () => {
  const agent = builder().build();
  const options = { beforePersist: (conversation) => ({ ...conversation, history: conversation.history.slice(-6) }) };
  let conversation = await agent.conversation('c1');
  for (const text of 'abc') ({ conversation } = await agent.sendInConversation(conversation, text, options));
  await Promise.all(['d', 'e'].map((text) => agent.sendInConversation(conversation, text, options)));
  expect(asked(await agent.conversation('c1'))).toEqual(['c', 'd', 'e']);
});

test('instances keep every turn, in whatever order the store answers them', async () => {
  await fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.nat(12)), async (delays) => {
      const shared = new InMemory();
      const lag = async () => {
        for (let ticks = delays.next().value; ticks > 0; ticks--) await new Promise(setImmediate);
      };
      const lagging = (method) => [method, (...args) => lag().then(() => shared[method](...args).finally(lag))];
      const memory = Object.fromEntries(['get', 'set', 'forget', 'all'].map(lagging));
      const texts = ['a', 'b', 'c', 'd'];
      // All four hold their turn back until each has its answer, so that they meet at the lock.
      let [waiting, release] = [texts.length, undefined];
      const together = new Promise((resolve) => (release = resolve));
      const beforePersist = () => (--waiting === 0 && release(), together);
      await Promise.all(
        texts.map(async (text) => {
          const agent = builder().memory(memory).build();
          await agent.sendInConversation(await agent.conversation('c1'), text, { beforePersist });
        }),
      );
      const { c1, ...flags } = await shared.all('conversations');
      expect([asked(c1).sort(), flags]).toEqual([texts, {}]);
    }),
    { seed: 21, numRuns: 25 },
  );
});

test.each(['get', 'set'])('a turn heeds its signal while the store hangs in %s', async (method) => {
  const memory = new InMemory();
  const agent = builder().memory(memory).build();
  const conversation = await agent.conversation('c1');
  const controller = new AbortController();
  memory[method] = () => new Promise(() => controller.abort('left'));
  await expect(agent.sendInConversation(conversation, 'Hi', { signal: controller.signal })).rejects.toBe('left');
});

test('one Keyv for every namespace puts no conversation into a prompt, and gets a warning', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const keyv = new Keyv();
  const agent = builder()
    .memory(new KeyvMemory(() => keyv))
    .build();
  await agent.sendInConversation(await agent.conversation('c1'), 'My refund is private');
  await agent.memory.set('policy', 'A refund takes five days');
  await agent.send('Where is my refund?');
  expect(lastMessages()[0].content).toContain('five days');
  expect(lastMessages()[0].content).not.toContain('private');
  expect(warn.mock.calls).toEqual([[expect.stringContaining('one store for two namespaces')]]);
});

test('an outage that Keyv reports only to its listeners is an error', async () => {
  const keyv = new Keyv();
  keyv.get = async () => void keyv.emit('error', new Error('down'));
  await expect(new KeyvMemory(() => keyv).get('c1')).rejects.toMatchObject({ cause: { message: 'down' } });
});

test.each([
  [429, undefined, 'Fine'],
  [429, 0, 429],
  [500, undefined, 500],
  [500, 1, 'Fine'],
  [400, 1, 400],
])('after status %d, with maxRetries %s, the outcome is %s', async (status, maxRetries, outcome) => {
  for (const send of [(agent) => agent.send('Hi'), (agent) => agent.stream('Hi', () => {})]) {
    server.nextRequestError(status);
    const retried = vi.fn();
    const agent = builder().maxRetries(maxRetries).on('provider.retry', retried).build();
    expect(
      await send(agent).then(
        ({ text }) => text,
        (error) => error.status,
      ),
    ).toBe(outcome);
    expect(retried).toHaveBeenCalledTimes(outcome === 'Fine' ? 1 : 0);
  }
});

const redis = useRedis('conversations on a shared store');

describe.runIf(redis.available)('on Redis', () => {
  function instance(opened = []) {
    onTestFinished(async () => void (await Promise.all(opened.map((keyv) => keyv.disconnect()))));
    const open = (namespace) => (opened[opened.length] = new Keyv(new KeyvRedis(redis.url), { namespace }));
    return builder().memory(new KeyvMemory(open)).build();
  }

  test('two instances keep every turn of one conversation', async () => {
    const agents = [instance(), instance()];
    const texts = Array.from({ length: 20 }, (_, at) => `Turn ${at}`);
    await Promise.all(
      texts.map(async (text, at) =>
        agents[at % 2].sendInConversation(await agents[at % 2].conversation('shared'), text),
      ),
    );
    expect(asked(await agents[0].conversation('shared')).sort()).toEqual(texts.sort());
    expect(Object.keys(await agents[0].memory.all('conversations'))).toEqual(['shared']);
  });

  test("sends do not list the store, yet find another instance's new fact", async () => {
    const opened = [];
    const [agent, other] = [instance(opened), instance()];
    await agent.send('Hi');
    const listing = vi.spyOn(opened[0], 'iterator');
    await agent.send('Hi');
    expect(listing).not.toHaveBeenCalled();
    await other.memory.set('policy', 'A refund takes five days');
    await agent.send('My refund?');
    expect(lastMessages()[0].content).toContain('five days');
  });
});
