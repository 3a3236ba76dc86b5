import { readFileSync } from 'node:fs';
import { Claw, createGuards, ProviderException } from 'phpclaw';
import { expect, test, vi } from 'vitest';
import { numbered, placeholdersIn } from '../../../../tools/test/support/placeholders.js';
import { builder, callThenEcho, lastMessages, reply, server, tool } from '../../../../tools/test/support/models.js';

const guards = createGuards({ preset: 'recommended' });
const stored = (name) => JSON.parse(readFileSync(new URL(`../stored/${name}.json`, import.meta.url), 'utf8'));

async function afterLookup(options?) {
  reply(({ messages }) =>
    messages.at(-1).content === 'Her number?'
      ? { toolCalls: [{ name: 'lookup', arguments: '{}' }] }
      : { content: `It is ${placeholdersIn(messages)}` },
  );
  const agent = builder()
    .guards(guards)
    .tools([tool(() => ({ phone: '020 7946 0958' }))])
    .build();
  await agent.sendInConversation(await agent.conversation('c1'), 'Her number?', options);
  return agent;
}

test('a value that a tool gave stays masked in later turns', async () => {
  const agent = await afterLookup();
  const { response } = await agent.sendInConversation(await agent.conversation('c1'), 'Again, 020 7946 0958?');
  expect(response.text).toBe('It is 020 7946 0958');
  expect(JSON.stringify(server.getRequests())).not.toContain('7946');
});

test('a value that is removed from the history is not stored', async () => {
  const agent = await afterLookup({ beforePersist: (conversation) => ({ ...conversation, history: [] }) });
  expect(JSON.stringify(await agent.memory.get('c1', 'conversations'))).not.toContain('7946');
});

test.each([
  ['conversation-1', 'I am <EMAIL_1>'],
  ['conversation-1-with-traces', 'It is <PHONE_1>'],
])('the stored %s goes on, masked', async (name, sent) => {
  reply('Fine');
  const agent = builder().guards(guards).build();
  await agent.memory.set('c1', stored(name), 'conversations');
  const { conversation } = await agent.sendInConversation(await agent.conversation('c1'), 'Thanks');
  expect(conversation.history.slice(0, -2)).toEqual(stored(name).history);
  expect(numbered(lastMessages().map(({ content }) => content))).toContain(sent);
});

test.each([
  [undefined, 'nobody to ask'],
  [() => false, 'declined'],
  [({ args }) => args.to === 'mira@example.org', 'sent'],
])('a tool that needs approval runs only with it (%#)', async (approve, outcome) => {
  callThenEcho('lookup', { to: guards.exchange().vault.mask('email', 'mira@example.org') });
  const execute = vi.fn(() => 'sent');
  const agent = builder()
    .guards(guards)
    .tools([{ ...tool(execute), needsApproval: true }])
    .build();
  expect((await agent.send('Write to mira@example.org', { approve })).text).toContain(outcome);
  expect(execute).toHaveBeenCalledTimes(outcome === 'sent' ? 1 : 0);
});

const finishing = (finishReason, parts) => ({
  specificationVersion: 'v3',
  provider: 'scripted',
  modelId: 'one',
  doGenerate: async () => ({ content: parts, finishReason }),
  doStream: async () => ({ stream: ReadableStream.from([...parts, { type: 'finish', finishReason }]) }),
});

test.each(['length', 'content-filter'])('no tool runs after %s, and the response says why', async (unified) => {
  const execute = vi.fn();
  const model = finishing({ unified }, [{ type: 'tool-call', toolCallId: 'c1', toolName: 'lookup', input: '{}' }]);
  expect(
    (
      await Claw.builder()
        .provider(model)
        .tools([tool(execute)])
        .build()
        .send('Go')
    ).finishReason,
  ).toBe(unified);
  expect(execute).not.toHaveBeenCalled();
});

test('a stream that ends without a reason is no reply', async () => {
  const model = finishing({ unified: 'other' }, [{ type: 'text-delta', id: '1', delta: 'The refund is $1' }]);
  await expect(
    Claw.builder()
      .provider(model)
      .build()
      .stream('Go', () => {}),
  ).rejects.toThrow(ProviderException);
});
