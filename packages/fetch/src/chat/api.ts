import type { Api } from '../api.js';
import { ChunkChecker } from './chunks.js';
import { checkCompletion } from './completion.js';
import { readRequest } from './request.js';
import { CHAT, choicesStandIn } from './stand-in.js';

/** OpenAI's Chat Completions. */
export const chat: Api = {
  provider: 'openai.chat',
  path: /\/chat\/completions$/i,
  promptFields: ['messages', 'prediction'],
  replyField: 'choices',
  read: readRequest,
  standIn: (request, model) => choicesStandIn(CHAT, request, model),
  checkWhole: checkCompletion,
  checkEvents: (step) => new ChunkChecker(step),
};
