import KeyvRedis from '@keyv/redis';
import Keyv from 'keyv';
import { KeyvMemory } from 'phpclaw';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { useRedis } from '../../../../tools/test/support/redis.js';
import { builder, lastMessages, reply, server } from '../../../../tools/test/support/models.js';

beforeEach(() => void reply(({ messages }) => ({ content: `Re: ${messages.at(-1).content}` })));

const contents = ({ history }) => history.map(({ content }) => content);

test('a conversation is stored, loaded and sent again', async () => {
  const agent = builder().build();
  const first = await agent.sendInConversation(await agent.conversation('c1', { plan: 'pro' }), 'One');
  const beforePersist = vi.fn();
  const second = await agent.streamInConversation(await agent.conversation('c1'), 'Two', () => {}, beforePersist);
  expect(contents(first.conversation)).toEqual(['One', 'Re: One']);
  expect(lastMessages().map(({ content }) => content)).toEqual(['One', 'Re: One', 'Two']);
  expect(beforePersist).toHaveBeenCalledWith(second.conversation);
  expect(await agent.memory.get('c1', 'conversations')).toEqual({
    ...second.conversation,
    metadata: { plan: 'pro' },
    version: 1,
  });
});

test('a failed turn leaves the conversation as it was', async () => {
  const agent = builder().build();
  const { conversation } = await agent.sendInConversation(await agent.conversation('c1'), 'One');
  const before = structuredClone(conversation);
  await expect(agent.sendInConversation(conversation, 'jailbreak')).rejects.toThrow('injection');
  server.nextRequestError(500);
  await expect(agent.sendInConversation(conversation, 'Two')).rejects.toThrow('The provider');
  expect([conversation, await agent.conversation('c1')]).toEqual([before, before]);
});

test('overlapping turns, and one from an old copy, are all kept, in order', async () => {
  const agent = builder().build();
  const conversation = await agent.conversation('c1');
  await Promise.allSettled(['One', 'jailbreak', 'Two'].map((text) => agent.sendInConversation(conversation, text)));
  await agent.sendInConversation(conversation, 'Three');
  expect(contents(await agent.conversation('c1'))).toEqual(['One', 'Re: One', 'Two', 'Re: Two', 'Three', 'Re: Three']);
});

test('a conversation in format 1 opens whole', async () => {
  const agent = builder().build();
  const conversation = {
    id: 'c1',
    history: [{ role: 'user', content: 'Hi' }],
    createdAt: '2026-01-02T03:04:05.000Z',
    metadata: { a: 1 },
  };
  await agent.memory.set('c1', { version: 1, ...conversation }, 'conversations');
  expect(await agent.conversation('c1')).toEqual(conversation);
});

test.each([
  [{ version: 2 }, 'Upgrade'],
  ['text', 'not a conversation'],
])('the stored value %j is refused and left alone', async (stored, message) => {
  const agent = builder().build();
  await agent.memory.set('c1', stored, 'conversations');
  await expect(agent.conversation('c1')).rejects.toThrow(message);
  expect(await agent.memory.get('c1', 'conversations')).toEqual(stored);
});

const redis = useRedis('Keyv memory');

describe.runIf(redis.available)('on Redis', () => {
  test('a second agent finds the facts and the conversation of the first', async () => {
    const stores = [];
    const onRedis = () => {
      const open = (namespace) =>
        (stores[stores.length] = new Keyv(new KeyvRedis(redis.url), { namespace, throwOnErrors: true }));
      return builder().memory(new KeyvMemory(open)).build();
    };
    const first = onRedis();
    await first.memory.set('policy', 'A refund takes five days');
    await first.memory.set('old', 'A refund takes a year');
    await first.memory.forget('old');
    await first.sendInConversation(await first.conversation('c1'), 'One refund');

    const second = onRedis();
    expect(await second.memory.all()).toEqual({ policy: 'A refund takes five days' });
    await second.sendInConversation(await second.conversation('c1'), 'My refund?');
    expect(lastMessages().map(({ content }) => content)).toEqual([
      'One refund',
      expect.any(String),
      expect.stringContaining('five days'),
    ]);
    await Promise.all(stores.map((store) => store.disconnect()));
  });
});
