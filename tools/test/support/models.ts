import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { LLMock } from '@copilotkit/aimock';
import { createAnthropic as createAnthropicV3 } from 'anthropic-v3';
import { createOpenAI as createOpenAIV3 } from 'openai-v3';
import { Claw } from 'phpclaw';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { Shown } from './placeholders.js';

/** A model server on loopback, emptied before each test. */
export const server = new LLMock({ port: 0, host: '127.0.0.1', chunkSize: 3 });
beforeAll(() => server.start().then(() => {}));
beforeEach(() => void server.reset());
afterAll(() => server.stop());

const settings = () => ({ baseURL: `${server.url}/v1`, apiKey: 'unused' });

export const models = {
  'OpenAI Responses, v4': () => createOpenAI(settings())('gpt-4o'),
  'OpenAI Chat, v4': () => createOpenAI(settings()).chat('gpt-4o'),
  'OpenAI Responses, v3': () => createOpenAIV3(settings())('gpt-4o'),
  'Anthropic, v4': () => createAnthropic(settings())('claude-sonnet-4-5'),
  'Anthropic, v3': () => createAnthropicV3(settings())('claude-sonnet-4-5'),
  'OpenAI-compatible': () => createOpenAICompatible({ name: 'local', ...settings() })('llama'),
};

export const builder = () => Claw.builder().provider(models['OpenAI Chat, v4']());

export const reply = (content) => server.onMessage(/(?:)/, typeof content === 'function' ? content : { content });

/** The model calls one tool, then answers with what the tool gave it. */
export const callThenEcho = (name, input) =>
  reply(({ messages }) =>
    messages.at(-1).role === 'tool'
      ? { content: `Tool said: ${messages.at(-1).content}` }
      : { toolCalls: [{ name, arguments: JSON.stringify(new Shown(messages).tag(input)) }] },
  );

export const lastMessages = () => server.getLastRequest().body.messages;

export const tool = (execute, inputSchema = { type: 'object' }) => ({
  name: 'lookup',
  description: 'Finds things',
  inputSchema,
  execute,
});
