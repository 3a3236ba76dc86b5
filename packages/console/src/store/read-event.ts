import { randomUUID } from 'node:crypto';
import { readDecision, type Decision } from './read-decision.js';
import type { EventRow, RunCounts } from './schema.js';
import { amountOf, isJson, labelOf, textOf, wordsOf, type Json } from './values.js';

export const MAX_EVENT_BYTES = 256 * 1024;
const CLOCK_AHEAD_MS = 5 * 60_000;
const CLOCK_BEHIND_MS = 24 * 3_600_000;
const FAILURES = ['agent.error', 'agent.max_iterations'];

/** A posted event, and what it adds to the other tables. */
export type Incoming = {
  row: EventRow;
  tenant: string | null;
  model: string | null;
  /** The user's message, if the event starts a turn. */
  message: string | null;
  /** When what it reports began. */
  since: number;
  counts: Partial<RunCounts>;
  decision?: Decision;
  /** Its decision answers a question that an earlier event put. */
  isLateAnswer: boolean;
};

/** The original format wraps the events that it has no body for in `payload`. */
export const fieldsOf = (body: Json): Json => (isJson(body.payload) ? { ...body.payload, ...body } : body);

function countsOf(name: string, fields: Json): Partial<RunCounts> {
  if (name === 'agent.before') return { begun: 1 };
  if (name === 'agent.after') return { finished: 1, replies: 1, reply_ms: amountOf(fields.duration_ms) };
  if (FAILURES.includes(name)) return { finished: 1, errors: 1 };
  if (name === 'tool.error' || name === 'tool.not_found') return { errors: 1 };
  if (name !== 'provider.response') return {};
  return {
    model_calls: 1,
    model_ms: amountOf(fields.duration_ms),
    input_tokens: amountOf(fields.input_tokens),
    output_tokens: amountOf(fields.output_tokens),
  };
}

/** Reads a body whose place in the database is settled. */
export function incomingOf(stored: Omit<EventRow, 'run_id' | 'caller'>, body: Json): Incoming {
  const fields = fieldsOf(body);
  const row = { ...stored, run_id: labelOf(fields.run_id ?? fields.request_id), caller: labelOf(fields.caller_id) };
  const decision = readDecision(row, fields);
  return {
    row,
    tenant: labelOf(fields.tenant),
    model: textOf(fields.model),
    message: row.name === 'agent.before' ? wordsOf(fields.message) : null,
    since: row.time - Math.min(amountOf(fields.duration_ms), CLOCK_BEHIND_MS),
    counts: countsOf(row.name, fields),
    decision,
    isLateAnswer: decision?.outcome === 'asked' && fields.late === true,
  };
}

function serialise(body: Json): string | undefined {
  try {
    const json = JSON.stringify(body);
    return Buffer.byteLength(json) <= MAX_EVENT_BYTES ? json : undefined;
  } catch {
    // It is nested too deeply to write.
    return undefined;
  }
}

/** Reads an event in the original format or with details. Gives `undefined` for what is no event, or is too large. */
export function readEvent(project: string, body: unknown, now: number = Date.now()): Incoming | undefined {
  if (!isJson(body) || typeof body.event !== 'string') return undefined;
  const [name, json] = [textOf(body.event), serialise(body)];
  if (!name || !json) return undefined;
  // A wrong clock must not hide an event, or carry it past retention.
  const claimed = Date.parse(textOf(body.time ?? body.ts) ?? '');
  const time = claimed > now - CLOCK_BEHIND_MS && claimed < now + CLOCK_AHEAD_MS ? claimed : now;
  return incomingOf({ project, uid: labelOf(body.event_id) ?? randomUUID(), time, name, body: json }, body);
}
