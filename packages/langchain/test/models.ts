import { ChatAnthropic } from '@langchain/anthropic';
import { ChatOpenAI } from '@langchain/openai';

const openai = (baseURL, more?) =>
  new ChatOpenAI({ model: 'gpt-4o', apiKey: 'unused', maxRetries: 0, configuration: { baseURL }, ...more });

/** LangChain's real models, by API. Each takes the vendor's URL. */
export const models = {
  chat: openai,
  responses: (url) => openai(url, { useResponsesApi: true }),
  messages: (url) =>
    new ChatAnthropic({
      model: 'claude-sonnet-4-5',
      apiKey: 'unused',
      maxRetries: 0,
      anthropicApiUrl: new URL(url).origin,
    }),
};
