import { checkOptions } from '@phpclaw/core';
import { concealValue } from './conceal.js';
import { fieldsOf, readField } from './event-fields.js';
import { cut, Sanitizer } from './sanitizer.js';

const MAX_PAYLOAD_BYTES = 65_536;

export const HIDDEN_FIELDS: ReadonlyMap<string, readonly string[]> = new Map([
  ['hide_inputs', ['message', 'prompt', 'message_excerpt', 'tool_input', 'command']],
  ['hide_outputs', ['text', 'response', 'tool_result']],
  ['hide_metadata', ['metadata']],
  ['hide_errors', ['error']],
]);

/** The fields that hold what a user, a model, a tool or the application wrote. */
const TEXT_FIELDS = [...[...HIDDEN_FIELDS.values()].flat(), 'reason', 'file', 'payload'];

function concealTexts(payload: Record<string, unknown>): Record<string, unknown> {
  // The format repeats a message and a reply under two names each.
  const concealed = new Map<unknown, unknown>();
  for (const name of TEXT_FIELDS) {
    const value = payload[name];
    if (!value) continue;
    if (!concealed.has(value)) concealed.set(value, concealValue(value));
    payload[name] = concealed.get(value);
  }
  return payload;
}

/** The size as PHP's encoder would write it: slashes escaped, and six bytes for each unit beyond ASCII. */
function wireSize(json: string): number {
  let bytes = json.length;
  for (let index = 0; index < json.length; index++) {
    const unit = json.charCodeAt(index);
    bytes += unit > 0x7f ? 5 : unit === 0x2f ? 1 : 0;
  }
  return bytes;
}

/**
 * Builds the body that is posted for an event. Nothing in a context can make it throw.
 * @example new CloudPayloadBuilder({ disable: ['hide_inputs'] }).build('agent.before', { message: 'Hi' })
 */
export class CloudPayloadBuilder {
  readonly #hidden: ReadonlySet<string>;

  constructor(options: { disable?: readonly string[] } = {}) {
    checkOptions('CloudPayloadBuilder', options, { disable: 'a list of non-empty strings' });
    this.#hidden = new Set(options.disable?.flatMap((name) => HIDDEN_FIELDS.get(name) ?? []));
  }

  build(event: string, context: Record<string, unknown> = {}): Record<string, unknown> {
    const sanitizer = new Sanitizer(this.#hidden);
    const head = { event: sanitizer.field('event', () => event), ts: `${new Date().toISOString().slice(0, 19)}+00:00` };
    const payload: Record<string, unknown> = { ...head };
    for (const name of fieldsOf(event)) payload[name] = sanitizer.field(name, () => readField(context, name));
    // The original sends a string. It is written only now, so that the fields inside it have been redacted.
    if (typeof (payload.tool_result ?? '') !== 'string') payload.tool_result = cut(JSON.stringify(payload.tool_result));

    const bytes = wireSize(JSON.stringify(payload));
    if (bytes <= MAX_PAYLOAD_BYTES) return concealTexts(payload);
    const run_id = typeof payload.run_id === 'string' ? payload.run_id : null;
    return { ...head, run_id, oversized: true, original_bytes: bytes };
  }
}
