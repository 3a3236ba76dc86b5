import { Command, interrupt, MemorySaver } from '@langchain/langgraph';
import { phpclawMiddleware } from '@phpclaw/langchain';
import { createAgent, humanInTheLoopMiddleware, tool, toolRetryMiddleware, toolStrategy } from 'langchain';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { numbered } from '../../../tools/test/support/placeholders.js';
import { recommended, ruling } from '../../../tools/test/support/conformance/scene.js';
import { calling, startVendor } from '../../../tools/test/support/conformance/vendor.js';
import { models } from './models.js';

async function setUp(
  script,
  { api = 'chat', guards = recommended(), before = [], act = vi.fn(() => 'Done.'), ...more },
) {
  const { url, received } = await startVendor(...script);
  const tools = [tool((args) => act(args), { name: 'act', description: 'Acts', schema: z.object({ to: z.string() }) })];
  const middleware = [...before, phpclawMiddleware({ guards })];
  return { agent: createAgent({ model: models[api](url), tools, middleware, ...more }), received, act };
}

const thread = { configurable: { thread_id: 'one' } };
const messages = 'I am mira@example.org';
const mailing = [calling('act', { to: '<EMAIL_1>' }), 'Finished.'];
const redactingOutput = () => recommended({ guards: { pii_detection: { stages: { output: 'redact' } } } });

describe("a guard's question", () => {
  const guards = recommended({ use: [ruling('ask')] });

  test.each([
    ['approve', [[{ to: 'mira@example.org' }]], 'Done.'],
    ['reject', [], 'declined'],
  ])('is an interrupt, which a person may %s', async (type, calls, told) => {
    const { agent, act, received } = await setUp(mailing, { guards, checkpointer: new MemorySaver() });
    const paused = await agent.invoke({ messages }, thread);
    expect(paused.__interrupt__[0].value.actionRequests).toEqual([
      { name: 'act', args: { to: 'mira@example.org' }, description: 'House rules.' },
    ]);
    expect(act).not.toHaveBeenCalled();
    await agent.invoke(new Command({ resume: { decisions: [{ type }] } }), thread);
    expect(act.mock.calls).toEqual(calls);
    expect(received[1]).toContain(told);
    expect(received.join()).not.toContain('mira@');
  });

  test('rejects without a checkpointer', async () => {
    const { agent, act } = await setUp(mailing, { guards });
    await expect(agent.invoke({ messages })).rejects.toMatchObject({ code: 'approval_needed' });
    expect(act).not.toHaveBeenCalled();
  });
});

test('a call that a person edited is judged again', async () => {
  const before = [humanInTheLoopMiddleware({ interruptOn: { act: true } })];
  const { agent, act } = await setUp(mailing, { before, checkpointer: new MemorySaver() });
  await agent.invoke({ messages }, thread);
  const decisions = [{ type: 'edit', editedAction: { name: 'act', args: { to: 'DROP TABLE users' } } }];
  await expect(agent.invoke(new Command({ resume: { decisions } }), thread)).rejects.toThrow(/SQL/);
  expect(act).not.toHaveBeenCalled();
});

describe('a tool that throws', () => {
  class Outage extends Error {}
  const failingOnce = () => vi.fn(() => 'Done.').mockRejectedValueOnce(new Outage('The desk is closed'));

  test('is reported to the model', async () => {
    const { agent, received } = await setUp(mailing, { act: failingOnce() });
    expect((await agent.invoke({ messages })).messages.at(-1).text).toBe('Finished.');
    expect(received[1]).toContain('Error: The desk is closed');
  });

  test('can be retried by other middleware', async () => {
    const before = [toolRetryMiddleware({ retryOn: [Outage], initialDelayMs: 0 })];
    const { agent, act } = await setUp(mailing, { act: failingOnce(), before });
    await agent.invoke({ messages });
    expect(act).toHaveBeenCalledTimes(2);
  });

  test('an interrupt of its own pauses the agent', async () => {
    const { agent } = await setUp(mailing, { act: () => interrupt('Sure?'), checkpointer: new MemorySaver() });
    expect((await agent.invoke({ messages }, thread)).__interrupt__).toMatchObject([{ value: 'Sure?' }]);
  });
});

describe('structured output is checked and restored', () => {
  const schema = z.object({ to: z.string(), copy: z.string() });
  const written = { to: '<EMAIL_1>', copy: 'teo@example.org' };
  const expected = { to: 'mira@example.org', copy: '[REDACTED]' };

  test("with the provider's own strategy, which the model's profile picks", async () => {
    const settings = { guards: redactingOutput(), responseFormat: schema };
    const { agent, received } = await setUp([JSON.stringify(written)], settings);
    expect((await agent.invoke({ messages })).structuredResponse).toEqual(expected);
    expect(JSON.parse(received[0]).response_format.type).toBe('json_schema');
  });

  test('with a tool', async () => {
    const answer = (bytes) => calling(JSON.parse(bytes).tools.at(-1).function.name, written);
    const { agent } = await setUp([answer], { guards: redactingOutput(), responseFormat: toolStrategy(schema) });
    expect((await agent.invoke({ messages })).structuredResponse).toEqual(expected);
  });
});

test.each(['chat', 'responses'])('no copy of a reply in the %s API keeps what the guards cut', async (api) => {
  const script = [{ text: 'Ask teo@example.org', thinking: 'Perhaps teo@example.org' }];
  const { agent } = await setUp(script, { api, guards: redactingOutput() });
  const reply = (await agent.invoke({ messages: 'Who?' })).messages.at(-1);
  expect(reply.text).toBe('Ask [REDACTED]');
  expect(JSON.stringify([reply, { ...reply }])).not.toContain('teo@');
});

test('a previous response keeps its placeholders', async () => {
  const { url, received } = await startVendor('Noted.', '<EMAIL_1> and <EMAIL_2>');
  const middleware = [phpclawMiddleware({ guards: recommended() })];
  const ask = (model, text) =>
    createAgent({ model, middleware }).invoke({ messages: text }, { configurable: { phpclaw: { callerId: 'mira' } } });
  const first = await ask(models.responses(url), messages);
  const { id } = first.messages.at(-1).response_metadata;
  const model = models.chat(url, { useResponsesApi: true, modelKwargs: { previous_response_id: id } });
  const second = await ask(model, 'And he is teo@example.org');
  expect(numbered(received)[1]).toContain('he is <EMAIL_2>');
  expect(second.messages.at(-1).text).toBe('mira@example.org and teo@example.org');
});
