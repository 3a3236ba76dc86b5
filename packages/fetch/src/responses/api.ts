import type { Api } from '../api.js';
import { ResponseEventChecker } from './events.js';
import { Output } from './output.js';
import { readRequest } from './request.js';
import { responseStandIn } from './stand-in.js';

/** OpenAI's Responses. */
export const responses: Api = {
  provider: 'openai.responses',
  path: /\/responses$/i,
  promptFields: ['input', 'instructions', 'prompt'],
  replyField: 'output',
  read: readRequest,
  standIn: responseStandIn,
  checkWhole: (step, response, request) => new Output(step, request).finish(response),
  checkEvents: (step, request) => new ResponseEventChecker(step, new Output(step, request)),
};
