export type Message = Record<string, unknown>;

/**
 * What goes on to the other side, and what goes back to the sender. An unchanged message is the same object. `later`
 * stands in for both while a person is being asked.
 */
export type Decision = { forward?: unknown; reply?: unknown; later?: Promise<Decision> };

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const INTERNAL_ERROR = -32603;

export const isRecord = (value: unknown): value is Message =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldOf = (value: unknown, name: string): unknown => (isRecord(value) ? value[name] : undefined);

/** Whether a request with these parameters is of protocol 2026 or later, where each one names its version. */
export const isModern = (params: unknown): boolean =>
  fieldOf(fieldOf(params, '_meta'), 'io.modelcontextprotocol/protocolVersion') !== undefined;

/** An id as the key of a map. */
export const keyOf = (id: unknown): string => String(JSON.stringify(id));

export const errorResponse = (id: unknown, code: number, message: string): Message => ({
  jsonrpc: '2.0',
  id,
  error: { code, message },
});

export const blockedResponse = (id: unknown, reason: string): Message => ({
  jsonrpc: '2.0',
  id,
  // The 2026 protocol requires `resultType`, and earlier ones ignore it.
  result: { resultType: 'complete', content: [{ type: 'text', text: `Blocked: ${reason}` }], isError: true },
});

function hasMiscased(value: unknown, names: string[]): boolean {
  const isMiscased = (key: string): boolean => !names.includes(key) && names.includes(key.toUpperCase().toLowerCase());
  return isRecord(value) && Object.keys(value).some(isMiscased);
}

/** Whether a peer might read the message otherwise than we do. Go, for one, matches field names in any letter case. */
export function isAmbiguous(message: Message): boolean {
  if (hasMiscased(message, ['id', 'method', 'params', 'result', 'error'])) return true;
  if (message.method === undefined) return false;
  if (typeof message.method !== 'string' || message.result != null || message.error != null) return true;
  return message.method === 'tools/call' && hasMiscased(message.params, ['name', 'arguments']);
}
