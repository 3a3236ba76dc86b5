import type { Exchange } from '../exchange/exchange.js';
import { readChat, type Slot } from '../formats/read-chat.js';
import type { Place } from '../text/map-strings.js';
import { textOf } from './chat-outline.js';

// Where the formats keep a call's arguments, which are judged as a call and not as a reply.
const ARGUMENTS = new Set<unknown>(['arguments', 'args', 'input', 'tool_calls', 'tool_call_chunks']);

const isInArguments = (place: Place | undefined): boolean =>
  place !== undefined && (ARGUMENTS.has(place.key) || isInArguments(place.parent));

/** A copy of the model's messages, in any format, with all that the user may read passed through `check`. */
export async function checkReply<Message extends object>(
  messages: readonly Message[],
  exchange: Exchange,
  check: (written: string | object) => Promise<unknown>,
): Promise<Message[]> {
  const { policy, memory } = exchange.internals();
  const chat = readChat(messages, policy().limits);
  const changes = new Map<Slot, unknown>();
  for (const slot of chat.slots) {
    const { value, result, place } = slot;
    if (result) {
      // The provider ran this tool, so the model has read its result already.
      memory.noteReading(result.name, [textOf(slot)]);
    } else if (value && (typeof value === 'string' || typeof value === 'object') && !isInArguments(place))
      changes.set(slot, await check(value));
  }
  return chat.rebuild(changes) as Message[];
}
