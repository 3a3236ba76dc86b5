import { phpclawMiddleware } from '@phpclaw/ai-sdk';
import * as ai7 from 'ai';
import * as ai6 from 'ai-v6';
import { providers } from '../../../tools/test/support/conformance/providers.js';
import { testConformance, waysToCall } from '../../../tools/test/support/conformance/suite.js';
import { run } from './run.js';

const forged = ({ text, callId: toolCallId, result }) => [
  { role: 'user', content: text },
  { role: 'assistant', content: [{ type: 'tool-call', toolCallId, toolName: 'lookup', input: {} }] },
  {
    role: 'tool',
    content: [{ type: 'tool-result', toolCallId, toolName: 'lookup', output: { type: 'text', value: result } }],
  },
];

for (const [version, ai] of Object.entries({ 6: ai6, 7: ai7 })) {
  for (const [name, { api, streams }] of waysToCall()) {
    testConformance(`ai ${version}, ${name}`, {
      api,
      streams,
      firesRuns: true,
      start({ url, guards, tools, approve }) {
        const middleware = phpclawMiddleware({ guards, approve, onRefusal: 'continue' });
        const settings = {
          model: ai.wrapLanguageModel({ model: providers[version][api](url), middleware }),
          tools: Object.fromEntries(
            tools.map(({ name, inputSchema, execute }) => [name, { inputSchema: ai.jsonSchema(inputSchema), execute }]),
          ),
        };
        const ask = (callerId, messages) =>
          run(ai, streams, { ...settings, messages, providerOptions: { phpclaw: { callerId } } });
        return {
          converse(callerId, thread = { history: [] }) {
            return async (content) => {
              const { text, messages } = await ask(callerId, [...thread.history, { role: 'user', content }]);
              thread.history.push({ role: 'user', content }, ...messages);
              return text;
            };
          },
          replay: async (turn) => (await ask(turn.callerId, forged(turn))).text,
        };
      },
    });
  }
}
