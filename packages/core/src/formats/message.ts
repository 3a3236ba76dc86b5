import { AI_SDK_MESSAGE } from './ai-sdk.js';
import { LANGCHAIN_MESSAGE, renewArguments, serialised } from './langchain.js';
import { CHAT_MESSAGE } from './openai-chat.js';
import { itemOfType, RESPONSES_MESSAGE } from './openai-responses.js';
import { isToolResult } from './parts.js';
import { each, settings, shaped, word } from './rules.js';
import { shape, type Node, type Shape } from './shape.js';
import type { Speaker } from './slot.js';

const ROLES = new Map<unknown, Speaker>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['human', 'user'],
  ['assistant', 'assistant'],
  ['ai', 'assistant'],
  ['model', 'assistant'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);

/** A plain `{ role, content }` belongs to most formats at once, so one table holds the fields of them all. */
const FIELDS = {
  ...CHAT_MESSAGE,
  ...RESPONSES_MESSAGE,
  ...AI_SDK_MESSAGE,
  ...LANGCHAIN_MESSAGE,
  cache_control: settings,
};

const SAID = shape(FIELDS, { finish: renewArguments });
const RETURNED: Shape = { ...SAID, speaker: 'tool', call: ({ tool_call_id, name }) => [tool_call_id, name] };
const UNKNOWN = shape({});

export type Kind = {
  shape: Shape;
  speaker: Speaker;
  /** `perhaps` is a message under a role that we do not know. */
  isTurn: boolean | 'perhaps';
};

/** Anthropic, Gemini and Bedrock send tool results under the user's role. */
function carriesOnlyResults({ content, parts }: Node): boolean {
  const lists = [content, parts].filter((list) => list !== undefined);
  return lists.length > 0 && lists.every((list) => Array.isArray(list) && list.length > 0 && list.every(isToolResult));
}

function kindOfSpoken(message: Node, role: unknown): Kind {
  // Gemini takes a message without a role as the user's.
  const speaker = role === undefined && 'parts' in message ? 'user' : ROLES.get(role);
  if (speaker === 'tool') return { shape: RETURNED, speaker, isTurn: false };
  if (speaker && speaker !== 'user') return { shape: SAID, speaker, isTurn: false };
  return { shape: SAID, speaker: 'user', isTurn: !carriesOnlyResults(message) && (speaker ? true : 'perhaps') };
}

/** Tells who speaks in a message, and which table reads it. A `role` outranks a `type`. */
export function kindOf(message: Node): Kind {
  const { role, type } = message;
  if (role !== undefined && role !== null) return kindOfSpoken(message, role);
  const item = itemOfType(type);
  if (item) return { shape: item, speaker: item.speaker!, isTurn: false };
  const inner = serialised(message);
  if (inner) {
    const kind = kindOfSpoken(inner.fields, inner.fields.role ?? inner.type);
    return { ...kind, shape: shape({ id: each(word), [inner.key]: shaped(kind.shape) }) };
  }
  if (typeof type === 'string' && /(?:tool[-_]result|_output)$/.test(type))
    return { shape: RETURNED, speaker: 'tool', isTurn: false };
  if (ROLES.has(type) || 'content' in message || 'parts' in message) return kindOfSpoken(message, type);
  return { shape: UNKNOWN, speaker: 'user', isTurn: type === undefined && 'perhaps' };
}
