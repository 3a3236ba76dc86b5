import { LLMock } from '@copilotkit/aimock';

/** The model that the docs' snippets talk to. It echoes whatever it has no script for. */
export const docsModel = new LLMock({ port: 0, host: '127.0.0.1' })
  .onMessage('Where is order 17?', ({ messages }) =>
    messages.at(-1).role === 'tool'
      ? { content: 'Order 17 has shipped.' }
      : { toolCalls: [{ name: 'find_order', arguments: '{"id":17}' }] },
  )
  .onMessage('Can I sue my landlord?', { content: '{"allowed": false}' })
  .onMessage(/^Hello$/, { content: 'Hello! How can I help?' })
  .onMessage(/(?:)/, ({ messages }) => ({ content: `You said: ${messages.at(-1).content}` }));
