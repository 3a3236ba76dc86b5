// What the chat formats of OpenAI (Chat and Responses), the AI SDK, Anthropic and LangChain have in common.
import { isRecord } from '../support/check-options.js';

const ENVELOPE: ReadonlySet<string> = new Set([
  ...['role', 'type', 'id', 'signature', 'encrypted_content', 'cache_control'],
  ...['tool_call_id', 'tool_use_id', 'call_id', 'toolCallId', 'toolName', 'approvalId'],
  ...['providerOptions', 'providerMetadata', 'callProviderMetadata'],
]);

/** Properties that hold further messages or parts. */
export const NESTED: ReadonlySet<string> = new Set(['content', 'parts', 'tool_calls', 'function', 'function_call']);

/** Properties that hold what a tool gave. */
export const RESULTS: ReadonlySet<string> = new Set(['output', 'result', 'errorText']);

const MEDIA =
  /^(?:(?:input_|reasoning-)?(?:image|file|audio|video)(?:[-_](?:url|data|id))?|media|document|redacted_thinking)$/;

const BESIDE_MEDIA: ReadonlySet<string> = new Set(['text', 'title', 'context', 'description', ...NESTED]);

const isMedia = ({ type }: Record<string, unknown>): boolean => typeof type === 'string' && MEDIA.test(type);

/** Anthropic's documents may hold their text inline. */
export const isInlineSource = (key: string, value: unknown): boolean =>
  key === 'source' && isRecord(value) && (value.type === 'text' || value.type === 'content');

/** The property steers a provider, or holds an image or a file. Every other string in a message is inspected. */
export function isUnread(node: Record<string, unknown>, key: string): boolean {
  const value = node[key];
  if (key === 'state' || key === 'status') return typeof value === 'string' && /^[a-z_-]{1,24}$/.test(value);
  return ENVELOPE.has(key) || (isMedia(node) && !BESIDE_MEDIA.has(key) && !isInlineSource(key, value));
}

/** Whether an object in a message's content is a part, and not plain data such as a tool's own record. */
export function isPart(node: Record<string, unknown>, fromTool: boolean): boolean {
  if (typeof node.type !== 'string') return false;
  return !fromTool || isMedia(node) || isToolResult(node) || /^tool[-_]|text$/.test(node.type);
}

export function isToolResult(node: unknown): boolean {
  if (!isRecord(node)) return false;
  const { role, type } = node;
  if (role === 'tool' || role === 'function') return true;
  return role !== 'user' && typeof type === 'string' && /(?:tool[-_]result|call_output)$/.test(type);
}

export const isSystem = (message: Record<string, unknown>): boolean =>
  message.role === 'system' || message.role === 'developer';

/** Anthropic sends tool results in a `user` message, which is then no turn of the user's. */
export function isUserTurn({ role, content }: Record<string, unknown>): boolean {
  return role === 'user' && !(Array.isArray(content) && content.length > 0 && content.every(isToolResult));
}
