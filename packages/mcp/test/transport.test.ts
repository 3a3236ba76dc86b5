import { setImmediate } from 'node:timers/promises';
import { GuardChain } from '@phpclaw/core';
import { InjectionGuard, ToolOutputGuard } from '@phpclaw/guards-injection';
import { guardTransport, type GuardTransportOptions } from '@phpclaw/mcp';
import { expect, test, vi } from 'vitest';
import { NOTICE } from './support.js';

// With the clock stopped no scan pauses, so one turn of the event loop is enough for each.
vi.spyOn(performance, 'now').mockReturnValue(0);

const chain = new GuardChain({ limits: { maxChars: 500 } })
  .register(new InjectionGuard())
  .register(new ToolOutputGuard());
const withNotice = ({ result, ...rest }) =>
  result ? { ...rest, result: { ...result, content: [...result.content, NOTICE] } } : rest;
const call = (id: unknown, text = 'hello') => ({
  id,
  method: 'tools/call',
  params: { name: 't', arguments: { text } },
});
const answer = (id: unknown, text = 'jailbreak') => ({ id, result: { content: [{ type: 'text', text }] } });

function client(guards: GuardTransportOptions['guards'] = chain) {
  const [sent, got]: [unknown[], unknown[]] = [[], []];
  const inner = {
    send: async (message: unknown) => void sent.push(message),
    close: async () => {},
    onmessage: undefined as ((message: unknown) => void) | undefined,
  };
  const outer = guardTransport(inner, { guards });
  outer.onmessage = (message) => got.push(message);
  const receive = async (...messages: unknown[]) => {
    messages.forEach((message) => inner.onmessage!(message));
    await setImmediate();
    return got.splice(0);
  };
  return { send: outer.send, sent, receive };
}

test('keeps order while a chain is awaited', async () => {
  const { send, sent } = client(() => setImmediate(chain));
  await Promise.all([send(call(1)), send({ id: 2, method: 'ping' })]);
  expect(sent).toEqual([call(1), { id: 2, method: 'ping' }]);
});

test('tells ids apart by type and direction, and cleans every answer to a reused one', async () => {
  const { send, receive } = client();
  await send({ id: 1, method: 'ping' });
  await send(call(1));
  await send({ id: '1', method: 'resources/read' });
  await receive({ id: 1, method: 'ping' });
  await send({ id: 1, result: {} });
  const cleaned = withNotice(answer(1, '[REDACTED]'));
  expect(await receive(answer('1'), answer(1), answer(1))).toEqual([answer('1'), cleaned, cleaned]);
});

test('blocks calls in a batch and in a notification', async () => {
  const { send, sent, receive } = client();
  await send([call(1, 'jailbreak'), call(2), call(undefined, 'jailbreak')]);
  expect(sent).toEqual([[call(2)]]);
  expect(await receive()).toMatchObject([[{ id: 1, result: { isError: true } }]]);
});

test("passes an argument that only looks like an earlier run's placeholder", async () => {
  const { send, sent } = client();
  await send(call(1, 'Close <TICKET_123456>'));
  expect(sent).toEqual([call(1, 'Close <TICKET_123456>')]);
});

test('a guard that crashes stops the call', async () => {
  const { send, sent, receive } = client(new GuardChain().register({ scan: () => Promise.reject(new Error('down')) }));
  await send(call(1));
  expect(sent).toEqual([]);
  expect(await receive()).toMatchObject([{ id: 1, error: { code: -32603 } }]);
});

test('a message for which no chain can be picked is withheld', async () => {
  const { send, sent, receive } = client(() => Promise.reject(new Error('no such tenant')));
  await send({ id: 1, method: 'tools/list' });
  expect(sent).toEqual([]);
  expect(await receive()).toMatchObject([{ id: 1, error: { code: -32603 } }]);
});

test('cleans all text and errors, and leaves binary data unread', async () => {
  const { send, receive } = client();
  const data = 'jailbreak'.repeat(100);
  const responses = (text: string) => [
    {
      id: 1,
      result: {
        novel: text,
        content: [
          { type: 'image', data },
          { type: 'resource', resource: { blob: data, text } },
          { type: 'resource_link', description: text },
        ],
      },
    },
    { id: 2, error: { code: 1, message: text, data: [text] } },
    answer(3, text),
  ];
  await Promise.all([send(call(1)), send(call(2)), send({ id: 3, method: 'tasks/result', params: { taskId: 'a' } })]);
  expect(await receive(...responses('jailbreak'))).toEqual(responses('[REDACTED]').map(withNotice));
});

test('forgets old cancelled calls, and lets no late result through uncleaned', async () => {
  const [fixed, picked] = [client(), client(() => chain)];
  for (let id = 0; id <= 1000; id++) {
    for (const { send } of [fixed, picked]) {
      await send(call(id));
      await send({ method: 'notifications/cancelled', params: { requestId: id } });
    }
  }
  expect(await fixed.receive(answer(0))).toEqual([withNotice(answer(0, '[REDACTED]'))]);
  expect(await picked.receive(answer(0), answer(1))).toMatchObject([
    { error: {} },
    withNotice(answer(1, '[REDACTED]')),
  ]);
});
