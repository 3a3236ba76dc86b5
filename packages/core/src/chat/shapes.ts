// What the chat formats of OpenAI (Chat and Responses), the AI SDK, Anthropic and LangChain have in common.
import { isRecord } from '../check-options.js';

/** Properties that steer a provider. Every other string in a message is inspected. */
export const ENVELOPE: ReadonlySet<string> = new Set([
  ...['role', 'type', 'id', 'state', 'status', 'signature', 'encrypted_content', 'cache_control'],
  ...['tool_call_id', 'tool_use_id', 'call_id', 'toolCallId', 'toolName', 'approvalId'],
  ...['providerOptions', 'providerMetadata', 'callProviderMetadata'],
]);

/** Properties that hold further messages or parts. */
export const NESTED: ReadonlySet<string> = new Set(['content', 'parts', 'tool_calls', 'function', 'function_call']);

/** Properties that hold what a tool gave. */
export const RESULTS: ReadonlySet<string> = new Set(['output', 'result', 'errorText']);

const MEDIA =
  /^(?:(?:input_|reasoning-)?(?:image|file|audio|video)(?:[-_](?:url|data|id))?|media|document|redacted_thinking)$/;

/** An image or a file. A `text` beside its data is still inspected. */
export const isMedia = ({ type }: Record<string, unknown>): boolean => typeof type === 'string' && MEDIA.test(type);

export function isToolResult(node: unknown): boolean {
  if (!isRecord(node)) return false;
  const { role, type } = node;
  return (
    role === 'tool' || role === 'function' || (typeof type === 'string' && /(?:tool[-_]result|call_output)$/.test(type))
  );
}

export const isSystem = (message: Record<string, unknown>): boolean =>
  message.role === 'system' || message.role === 'developer';

/** Anthropic sends tool results in a `user` message, which is then no turn of the user's. */
export function isUserTurn({ role, content }: Record<string, unknown>): boolean {
  return role === 'user' && !(Array.isArray(content) && content.length > 0 && content.every(isToolResult));
}
