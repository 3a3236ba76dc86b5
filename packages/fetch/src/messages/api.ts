import type { Api } from '../api.js';
import { MessageEventChecker } from './events.js';
import { checkMessage } from './message.js';
import { readRequest } from './request.js';
import { messageStandIn } from './stand-in.js';

/** Anthropic's Messages, also as Vertex AI serves it. The messages of an OpenAI thread are something else. */
export const messages: Api = {
  provider: 'anthropic.messages',
  path: /\/messages$(?<!\/threads\/[^/]{1,200}\/messages)|\/anthropic\/models\/(?!count-tokens)[^/:]+:(?:stream)?rawpredict$/i,
  promptFields: ['messages', 'system'],
  replyField: 'content',
  read: readRequest,
  standIn: messageStandIn,
  checkWhole: checkMessage,
  checkEvents: (step) => new MessageEventChecker(step),
};
