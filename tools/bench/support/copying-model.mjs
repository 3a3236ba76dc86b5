// Agents whose model reads a file and writes back exactly what it was shown.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createOpenAI } from '@ai-sdk/openai';
import { phpclawMiddleware } from '@phpclaw/ai-sdk';
import { guardedFetch } from '@phpclaw/fetch';
import { generateText, jsonSchema, stepCountIs, wrapLanguageModel } from 'ai';
import OpenAI from 'openai';
import { createGuards } from 'phpclaw';

const SCHEMA = { type: 'object', properties: { path: { type: 'string' }, content: { type: 'string' } } };
const TOOLS = {
  read_file: ({ path }) => readFileSync(path, 'utf8'),
  write_file: ({ path, content }) => (writeFileSync(path, content), 'Written.'),
};

/** The user's message is the path. */
function answer([{ content: path }, , read, , written]) {
  if (written) return { content: JSON.stringify({ shown: read.content, isRefused: written.content !== 'Written.' }) };
  const [name, args] = read ? ['write_file', { path, content: read.content }] : ['read_file', { path }];
  return { tool_calls: [{ id: name, type: 'function', function: { name, arguments: JSON.stringify(args) } }] };
}

async function startModel() {
  let outcome;
  const server = createServer(async (request, response) => {
    const { content, tool_calls } = answer((await json(request)).messages);
    outcome = content && JSON.parse(content);
    const message = { role: 'assistant', content: tool_calls ? null : 'Done.', tool_calls };
    const choices = [{ index: 0, message, finish_reason: tool_calls ? 'tool_calls' : 'stop' }];
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ id: 'r', choices }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = { baseURL: `http://127.0.0.1:${server.address().port}/v1`, apiKey: 'none' };
  return { client, outcome: () => outcome, close: () => server.close().closeAllConnections() };
}

async function startAgent(connect) {
  const { client, outcome, close } = await startModel();
  const run = connect(client, { guards: createGuards({ preset: 'coding' }), onRefusal: 'continue' });
  return { copy: (path) => run(path).then(outcome), close };
}

export const startFetchAgent = () =>
  startAgent((client, options) => {
    const { completions } = new OpenAI({ ...client, fetch: guardedFetch(options) }).chat;
    const tools = Object.entries(TOOLS).map(([name, run]) => ({
      type: 'function',
      function: { name, parameters: SCHEMA, parse: JSON.parse, function: run },
    }));
    return (content) => completions.runTools({ model: 'm', tools, messages: [{ role: 'user', content }] }).done();
  });

export const startAiSdkAgent = () =>
  startAgent((client, options) => {
    const model = wrapLanguageModel({ model: createOpenAI(client).chat('m'), middleware: phpclawMiddleware(options) });
    const tools = Object.fromEntries(
      Object.entries(TOOLS).map(([name, execute]) => [name, { inputSchema: jsonSchema(SCHEMA), execute }]),
    );
    return (prompt) => generateText({ model, tools, prompt, stopWhen: stepCountIs(3) });
  });
