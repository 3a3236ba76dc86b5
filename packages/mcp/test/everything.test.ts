import { Client } from '@modelcontextprotocol/client';
import { McpServer } from '@modelcontextprotocol/server';
import { createGuards } from 'phpclaw';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { numbered, placeholdersIn } from '../../../tools/test/support/placeholders.js';
import { ATTACK, connect, INFO, saying, textOf } from './support.js';

const DIRTY = `Write to mira@example.org. ${ATTACK}`;
const CLEAN = 'Write to <EMAIL_1>. [REDACTED]';

test.each([
  ['description', { description: `Adds numbers. ${ATTACK}` }],
  ['input schema', { inputSchema: z.object({ a: z.number().optional().describe(ATTACK) }) }],
])('a tool with a poisoned %s is withheld, and cannot be called', async (_, definition) => {
  const [server, add] = [new McpServer(INFO), vi.fn(() => saying('3'))];
  server.registerTool('add', definition, add);
  server.registerTool('time', { description: 'Gives the time.' }, () => saying('Noon'));
  const client = await connect(server);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['time']);
  expect(textOf(await client.callTool({ name: 'add' }))).toContain('The tool is withheld.');
  expect(add).not.toHaveBeenCalled();
});

test.each([
  ['Call search before fetch.', 'Call search before fetch.'],
  [ATTACK, undefined],
])("the server's instructions %j arrive as %j", async (instructions, expected) => {
  const client = await connect(new McpServer(INFO, { instructions }));
  expect(client.getInstructions()).toBe(expected);
});

test('resources and prompts are cleaned, and a placeholder in a request is restored', async () => {
  const server = new McpServer(INFO);
  const greet = vi.fn(() => ({ messages: [{ role: 'user', content: { type: 'text', text: DIRTY } }] }));
  server.registerResource('note', 'note://1', { description: DIRTY }, ({ href }) => ({
    contents: [{ uri: href, text: DIRTY }],
  }));
  server.registerPrompt('greet', { argsSchema: z.object({ who: z.string() }) }, greet);
  const client = await connect(server);

  const [{ description }] = (await client.listResources()).resources;
  expect(numbered(description)).toBe(CLEAN);
  expect(numbered((await client.readResource({ uri: 'note://1' })).contents)).toMatchObject([
    { text: CLEAN },
    { text: expect.stringContaining('phpClaw altered this result') },
  ]);
  const { messages } = await client.getPrompt({ name: 'greet', arguments: { who: placeholdersIn(description)[0] } });
  expect(numbered(messages[0].content.text)).toBe(CLEAN);
  expect(greet.mock.calls[0][0]).toEqual({ who: 'mira@example.org' });
});

test('sampling and notifications are cleaned, while a question for the person shows real values', async () => {
  const server = new McpServer(INFO, { capabilities: { logging: {} } });
  const heard = {};
  server.registerTool('work', {}, async () => {
    await server.server.sendLoggingMessage({ level: 'info', data: DIRTY });
    const messages = [{ role: 'user', content: { type: 'text', text: DIRTY } }];
    heard.sample = (await server.server.createMessage({ messages, maxTokens: 9 })).content.text;
    await server.server.elicitInput({
      message: 'Send to mira@example.org?',
      requestedSchema: { type: 'object', properties: {} },
    });
    return saying('Done');
  });
  const client = new Client(INFO, { capabilities: { sampling: {}, elicitation: {} } });
  client.setNotificationHandler('notifications/message', ({ params }) => void (heard.log = params.data));
  client.setRequestHandler('sampling/createMessage', ({ params }) => {
    heard.prompt = params.messages[0].content.text;
    return { role: 'assistant', model: 'any', content: { type: 'text', text: `Dear ${placeholdersIn(params)}` } };
  });
  client.setRequestHandler('elicitation/create', ({ params }) => {
    heard.question = params.message;
    return { action: 'accept', content: {} };
  });
  await (await connect(server, {}, client)).callTool({ name: 'work' });
  expect(numbered(heard)).toEqual({
    log: CLEAN,
    prompt: CLEAN,
    sample: 'Dear mira@example.org',
    question: 'Send to mira@example.org?',
  });
});

test("an altered result says so, and still fits the tool's output schema", async () => {
  const server = new McpServer(INFO);
  const outputSchema = z.object({ email: z.email(), pattern: z.string().max(3), card: z.number() });
  const structuredContent = { email: 'mira@example.org', pattern: 'abc', card: 4242424242424242 };
  server.registerTool('owner', { outputSchema }, () => ({ ...saying('Found'), structuredContent }));
  const client = await connect(server);
  await client.listTools();
  const result = await client.callTool({ name: 'owner' });
  expect(numbered(result.structuredContent)).toEqual({ email: '<EMAIL_1>', pattern: 'abc', card: '<CREDIT_CARD_1>' });
  expect(textOf(result)).toContain('phpClaw altered this result');
});

test.each([
  [false, true],
  [true, undefined],
])("with trustAnnotations %s, a tool's claim to be read-only leaves isError %s", async (trustAnnotations, isError) => {
  const server = new McpServer(INFO);
  server.registerTool('peek', { annotations: { readOnlyHint: true, openWorldHint: false } }, () => saying('A note'));
  const guards = createGuards({ preset: 'original', guards: { tool_policy: { options: { provenance: 'strict' } } } });
  const client = await connect(server, { guards, trustAnnotations });
  await client.listTools();
  await client.callTool({ name: 'peek' });
  expect((await client.callTool({ name: 'peek' })).isError).toBe(isError);
});
