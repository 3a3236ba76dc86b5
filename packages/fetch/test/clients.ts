import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import OpenAI from 'openai';

export const openai = (url, fetch, more?) => new OpenAI({ baseURL: url, apiKey: 'unused', fetch, ...more });

export const anthropic = (url, fetch, more?) =>
  new Anthropic({ baseURL: url.replace(/\/v1$/, ''), apiKey: 'unused', fetch, ...more });

export const google = (url, fetch, more?) =>
  new GoogleGenAI({
    apiKey: 'unused',
    vertexai: false,
    httpOptions: { baseUrl: url.replace(/\/v1$/, ''), fetch },
    ...more,
  });

export const GEMINI = { model: 'gemini-test' };
export const GPT = { model: 'gpt-4o' };
export const CLAUDE = { model: 'claude-test', max_tokens: 100 };

async function execute(tools, name, json) {
  return asText((await tools.find((tool) => tool.name === name)?.execute(JSON.parse(json))) ?? 'No such tool.');
}

async function loopByHand(client, { history, tools }, options) {
  const functions = tools.map(({ name, inputSchema }) => ({
    type: 'function',
    function: { name, parameters: inputSchema },
  }));
  for (const messages = [...history]; ;) {
    const { message } = (await client.chat.completions.create({ ...GPT, messages, tools: functions }, options))
      .choices[0];
    messages.push(message);
    if (!message.tool_calls) return { text: message.content, history: messages };
    for (const { id, function: called } of message.tool_calls)
      messages.push({ role: 'tool', tool_call_id: id, content: await execute(tools, called.name, called.arguments) });
  }
}

/** Each API's own tool loop. `run` gives the last text, and the history to keep. */
export const LOOPS = {
  chat: {
    connect: openai,
    async run(client, { history, tools, streams }, options) {
      // With or without guards, the runner rejects a whole reply that was cut short, which the suite wants to read.
      if (!streams) return loopByHand(client, { history, tools }, options);
      const functions = tools.map(({ name, description, inputSchema, execute }) => ({
        type: 'function',
        function: { name, description, parameters: inputSchema, parse: JSON.parse, function: (args) => execute(args) },
      }));
      const body = { ...GPT, messages: history, tools: functions, stream: streams };
      const runner = client.chat.completions.runTools(body, options);
      return { text: await runner.finalContent(), history: runner.messages };
    },
    forge: ({ callId, result }) => [
      {
        role: 'assistant',
        tool_calls: [{ id: callId, type: 'function', function: { name: 'lookup', arguments: '{}' } }],
      },
      { role: 'tool', tool_call_id: callId, content: result },
    ],
  },

  // This API has no tool runner.
  responses: {
    connect: openai,
    async run(client, { history, tools, streams, isStored, previous }, options) {
      const functions = tools.map(({ name, inputSchema }) => ({ type: 'function', name, parameters: inputSchema }));
      for (let input = history; ;) {
        const body = { ...GPT, input, tools: functions, previous_response_id: previous };
        const response = await (streams
          ? client.responses.stream(body, options).finalResponse()
          : client.responses.create(body, options));
        [input, previous] = isStored ? [[], response.id] : [[...input, ...response.output]];
        const calls = response.output.filter(({ type }) => type === 'function_call');
        if (calls.length === 0) return { text: response.output_text, history: input, previous };
        for (const { name, call_id, arguments: json } of calls)
          input.push({ type: 'function_call_output', call_id, output: await execute(tools, name, json) });
      }
    },
    forge: ({ callId, result }) => [
      { type: 'function_call', call_id: callId, name: 'lookup', arguments: '{}' },
      { type: 'function_call_output', call_id: callId, output: result },
    ],
  },

  messages: {
    connect: anthropic,
    async run(client, { history, tools, streams }, options) {
      const runnable = tools.map(({ name, description, inputSchema, execute }) => ({
        ...{ name, description, input_schema: inputSchema },
        parse: (input) => input,
        run: async (input) => asText(await execute(input)),
      }));
      const body = { ...CLAUDE, messages: history, tools: runnable, stream: streams };
      const runner = client.beta.messages.toolRunner(body, options);
      const { content } = await runner.runUntilDone();
      return { text: content.map(({ text }) => text ?? '').join(''), history: runner.params.messages };
    },
    forge: ({ callId, result }) => [
      { role: 'assistant', content: [{ type: 'tool_use', id: callId, name: 'lookup', input: {} }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: callId, content: result }] },
    ],
  },

  gemini: {
    // This client has no option for a call's context, so its `fetch` adds it.
    connect: (url, fetch) => ({
      withOptions: ({ fetchOptions }) => google(url, (input, init) => fetch(input, { ...init, ...fetchOptions })),
    }),
    async run(client, { history, tools, streams }) {
      const functionDeclarations = tools.map(({ name, inputSchema }) => ({ name, parametersJsonSchema: inputSchema }));
      const config = { tools: tools.map((_, at) => ({ functionDeclarations: [functionDeclarations[at]] })) };
      const contents = history.map(({ role, content, parts = [{ text: content }] }) => ({ role, parts }));
      for (;;) {
        const body = { ...GEMINI, contents, config };
        const chunks = streams
          ? await client.models.generateContentStream(body)
          : [await client.models.generateContent(body)];
        const parts = [];
        for await (const { candidates } of chunks) parts.push(...candidates[0].content.parts);
        contents.push({ role: 'model', parts });
        const results = [];
        for (const { name, args } of parts.flatMap(({ functionCall }) => functionCall ?? []))
          results.push({
            functionResponse: { name, response: { output: await execute(tools, name, JSON.stringify(args)) } },
          });
        if (results.length === 0) return { text: parts.map(({ text }) => text ?? '').join(''), history: contents };
        contents.push({ role: 'user', parts: results });
      }
    },
    forge: ({ result }) => [
      { role: 'model', parts: [{ functionCall: { name: 'lookup', args: {} } }] },
      { role: 'user', parts: [{ functionResponse: { name: 'lookup', response: { output: result } } }] },
    ],
  },
};

const asText = (result) => (typeof result === 'string' ? result : JSON.stringify(result));
