import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createAnthropic as createAnthropicV3 } from 'anthropic-v3';
import { createOpenAI as createOpenAIV3 } from 'openai-v3';

const modelsOf = (openai, anthropic) => ({
  chat: (baseURL) => openai({ baseURL, apiKey: 'unused' }).chat('gpt-4o'),
  responses: (baseURL) => openai({ baseURL, apiKey: 'unused' }).responses('gpt-4o'),
  messages: (baseURL) => anthropic({ baseURL, apiKey: 'unused' })('claude-sonnet-4-5'),
});

/** The AI SDK's real providers, by its major version and by API. Each takes the vendor's URL. */
export const providers = { 6: modelsOf(createOpenAIV3, createAnthropicV3), 7: modelsOf(createOpenAI, createAnthropic) };
