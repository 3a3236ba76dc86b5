import type { Api } from '../api.js';
import { ChunkChecker } from './chunks.js';
import { checkCompletion } from './completion.js';
import { readRequest } from './request.js';

/** OpenAI's Chat Completions. */
export const chat: Api = {
  provider: 'openai.chat',
  path: /\/chat\/completions$/i,
  promptFields: ['messages', 'prediction'],
  replyField: 'choices',
  read: readRequest,
  checkWhole: checkCompletion,
  checkEvents: (step) => new ChunkChecker(step),
};
