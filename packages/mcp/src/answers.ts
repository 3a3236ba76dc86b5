import { cleanOutput } from './clean-output.js';
import type { Conversation } from './conversation.js';
import type { Definitions } from './definitions.js';
import { isRecord, type Message } from './json-rpc.js';

export type Outcome = { message: Message } | { reason: string };

type Check = (response: Message, conversation: Conversation, definitions: Definitions) => Promise<Outcome>;

const ofResult =
  (check: (result: Message, conversation: Conversation, definitions: Definitions) => Promise<Message>): Check =>
  async (response, conversation, definitions) => {
    if (!isRecord(response.result)) return cleanOutput(response, conversation, undefined);
    const result = await check(response.result, conversation, definitions);
    return { message: result === response.result ? response : { ...response, result } };
  };

/** Cleans an answer that has this field. With a `source`, the exchange remembers that the model has read it. */
const cleaning =
  (field: string, source?: string): Check =>
  async (response, conversation) => {
    const { result } = response;
    const isForeign = isRecord(result) && !(field in result) && !('inputRequests' in result);
    return isForeign ? { message: response } : cleanOutput(response, conversation, source);
  };

const instructions = ofResult((result, conversation, definitions) =>
  definitions.checkInstructions(result, conversation),
);

const restoring: Check = async (response, conversation) => {
  if (!isRecord(response.result)) return { message: response };
  const restored = await conversation.restore(response.result);
  if ('reason' in restored) return restored;
  return { message: restored.value === response.result ? response : { ...response, result: restored.value } };
};

/** What is done with the answer to each method, apart from tool calls and tasks. */
export const ANSWERS: ReadonlyMap<string, Check> = new Map([
  ['initialize', instructions],
  ['server/discover', instructions],
  ['tools/list', ofResult((result, conversation, definitions) => definitions.checkTools(result, conversation))],
  ['resources/list', cleaning('resources')],
  ['resources/templates/list', cleaning('resourceTemplates')],
  ['prompts/list', cleaning('prompts')],
  ['resources/read', cleaning('contents', 'resources/read')],
  ['prompts/get', cleaning('messages', 'prompts/get')],
  ['sampling/createMessage', restoring],
]);
