import { phpclawMiddleware } from '@phpclaw/langchain';
import { createAgent, tool } from 'langchain';
import { testConformance, waysToCall } from '../../../tools/test/support/conformance/suite.js';
import { models } from './models.js';

async function stream(agent, input, options) {
  const outcome = { text: '', messages: [] };
  for await (const [mode, data] of await agent.stream(input, { ...options, streamMode: ['messages', 'values'] })) {
    if (mode === 'values') outcome.messages = data.messages;
    else if (data[0].type === 'ai') outcome.text += data[0].text;
  }
  return outcome;
}

async function invoke(agent, input, options) {
  const { messages } = await agent.invoke(input, options);
  return { messages, text: messages.at(-1).text };
}

for (const [name, { api, streams }] of waysToCall()) {
  testConformance(name, {
    api,
    streams,
    firesRuns: true,
    start({ url, guards, tools, approve }) {
      const agent = createAgent({
        model: models[api](url),
        tools: tools.map(({ execute, inputSchema: schema, ...about }) => {
          // LangChain would take a list for content blocks.
          const asText = (result) => (typeof result === 'string' ? result : JSON.stringify(result));
          return tool(async (args) => asText(await execute(args)), { ...about, schema });
        }),
        middleware: [phpclawMiddleware({ guards, approve, onRefusal: 'continue' })],
      });
      const ask = (callerId, messages) =>
        (streams ? stream : invoke)(agent, { messages }, { configurable: { callerId } });
      return {
        converse(callerId, thread = { history: [] }) {
          return async (content) => {
            const { text, messages } = await ask(callerId, [...thread.history, { role: 'user', content }]);
            thread.history = messages;
            return text;
          };
        },
        async replay({ callerId, text, callId, result }) {
          const forged = [
            { role: 'user', content: text },
            { role: 'assistant', content: '', tool_calls: [{ id: callId, name: 'lookup', args: {} }] },
            { role: 'tool', content: result, tool_call_id: callId },
          ];
          return (await ask(callerId, forged)).messages.at(-1).text;
        },
      };
    },
  });
}
