import type { Api } from '../api.js';
import { jsonArray } from '../streams/json-array.js';
import { serverSentEvents } from '../streams/server-sent-events.js';
import { CandidateChunkChecker } from './chunks.js';
import { googleError } from './errors.js';
import { checkReply } from './reply.js';
import { readRequest, SYSTEM_FIELDS } from './request.js';
import { candidateStandIn } from './stand-in.js';

const METHOD = /(?::|%3a)(stream)?generatecontent$/i;

/** Google's `generateContent`, as the Gemini API and Vertex AI serve it. */
export const gemini: Api = {
  provider: 'google.generate_content',
  path: METHOD,
  promptFields: ['contents', ...SYSTEM_FIELDS],
  replyField: 'candidates',
  // A prompt that Google blocks has no candidates.
  isEmptyReply: (reply) => !reply.error && !reply.candidates && Boolean(reply.promptFeedback ?? reply.usageMetadata),
  readUrl({ pathname, searchParams }) {
    const target = pathname.split('/').findLast(Boolean) ?? '';
    const method = METHOD.exec(target);
    const [model, streams] = [target.slice(0, method?.index), method?.[1]];
    if ((searchParams.get('alt') ?? searchParams.get('$alt')) === 'sse') return { model, framing: serverSentEvents };
    return { model, framing: streams ? jsonArray : undefined };
  },
  errorEvent: googleError,
  read: readRequest,
  standIn: candidateStandIn,
  checkWhole: checkReply,
  checkEvents: (step, request) => new CandidateChunkChecker(step, request),
};
