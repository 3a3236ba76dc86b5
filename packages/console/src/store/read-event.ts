import { randomUUID } from 'node:crypto';
import type { DecisionRow, EventRow, Measures, Outcome } from './schema.js';

export const MAX_EVENT_BYTES = 256 * 1024;
const MAX_LABEL_CHARS = 200;
const MAX_TEXT_CHARS = 8192;
const MAX_SPANS = 100;
const MAX_AMOUNT = 1e9;
const CLOCK_AHEAD_MS = 5 * 60_000;
const CLOCK_BEHIND_MS = 24 * 3_600_000;

export type Json = Record<string, unknown>;
type Decision = Omit<DecisionRow, 'id'>;

/** A posted event, and what it adds to the other tables. */
export type Incoming = {
  row: EventRow;
  tenant: string | null;
  model: string | null;
  measures: Partial<Measures>;
  decision?: Decision;
  /** Its decision answers a question that an earlier event put. */
  isLateAnswer: boolean;
};

export const isJson = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// PostgreSQL stores neither NUL nor half a surrogate pair. Both replacements keep offsets as they are.
const storable = (text: string): string => text.replaceAll('\0', '\uFFFD').toWellFormed();

export function textOf(value: unknown, maxChars: number = MAX_LABEL_CHARS): string | null {
  const text = typeof value === 'number' ? String(value) : value;
  return typeof text === 'string' && text !== '' ? storable(text.slice(0, maxChars)) : null;
}

const amountOf = (value: unknown): number =>
  typeof value === 'number' && value > 0 ? Math.round(Math.min(value, MAX_AMOUNT)) : 0;

/** The original format wraps the events that it has no body for in `payload`. */
export const fieldsOf = (body: Json): Json => (isJson(body.payload) ? { ...body.payload, ...body } : body);

function outcomeOf(name: string, { action, would }: Json): Outcome | undefined {
  if (name === 'guard.blocked') return 'blocked';
  if (name === 'guard.asked') return 'asked';
  if (name === 'guard.tool_output_redacted') return 'redacted';
  if (name === 'guard.cleaned') return action === 'mask' ? 'masked' : 'redacted';
  if (name !== 'guard.monitored') return undefined;
  if (would === 'mask' || would === 'redact') return 'would_clean';
  return would === 'ask' ? 'would_ask' : 'would_block';
}

function measuresOf(name: string, fields: Json): Partial<Measures> {
  if (name === 'agent.after') return { replies: 1, reply_ms: amountOf(fields.duration_ms) };
  if (name !== 'provider.response') return {};
  return {
    model_calls: 1,
    model_ms: amountOf(fields.duration_ms),
    input_tokens: amountOf(fields.input_tokens),
    output_tokens: amountOf(fields.output_tokens),
  };
}

function readDecision({ project, time, caller, run_id }: EventRow, outcome: Outcome, fields: Json): Decision {
  const findings = Array.isArray(fields.findings) ? fields.findings.slice(0, MAX_SPANS).filter(isJson) : [];
  const offset = amountOf(fields.message_offset);
  const words = {
    guard: textOf(fields.guard_key) ?? 'unknown',
    rule: textOf(fields.rule ?? fields.pattern ?? findings[0]?.rule),
    tool: textOf(fields.tool_name),
    tenant: textOf(fields.tenant),
    caller,
    run_id,
    reason: textOf(fields.reason, MAX_TEXT_CHARS),
    text: fields.message === '[hidden]' ? null : textOf(fields.message, MAX_TEXT_CHARS),
  };
  return {
    ...words,
    project,
    time,
    outcome,
    score: Number.isFinite(fields.score) ? (fields.score as number) : null,
    stage: textOf(fields.stage),
    answer: typeof fields.approved !== 'boolean' ? null : fields.approved ? 'approved' : 'refused',
    spans: JSON.stringify(findings.map(({ start, end }) => [amountOf(start) - offset, amountOf(end) - offset])),
    search: Object.values(words).join('\n').toLowerCase(),
    mark: null,
  };
}

function serialise(body: Json): string | undefined {
  try {
    const json = JSON.stringify(body);
    return json.length <= MAX_EVENT_BYTES ? json : undefined;
  } catch {
    // It is nested too deeply to write.
    return undefined;
  }
}

/** Reads an event in the original format or with details. Gives `undefined` for what is no event, or is too large. */
export function readEvent(project: string, body: unknown, now: number = Date.now()): Incoming | undefined {
  if (!isJson(body) || typeof body.event !== 'string') return undefined;
  const [name, json, fields] = [textOf(body.event), serialise(body), fieldsOf(body)];
  if (!name || !json) return undefined;
  // A wrong clock must not hide an event, or carry it past retention.
  const claimed = Date.parse(textOf(body.time ?? body.ts) ?? '');
  const row = {
    project,
    uid: textOf(body.event_id) ?? randomUUID(),
    time: claimed > now - CLOCK_BEHIND_MS && claimed < now + CLOCK_AHEAD_MS ? claimed : now,
    name,
    run_id: textOf(fields.run_id ?? fields.request_id),
    caller: textOf(fields.caller_id),
    body: json,
  };
  const outcome = outcomeOf(name, fields);
  return {
    row,
    tenant: textOf(fields.tenant),
    model: textOf(fields.model),
    measures: outcome ? { [outcome]: 1 } : measuresOf(name, fields),
    decision: outcome && readDecision(row, outcome, fields),
    isLateAnswer: outcome === 'asked' && fields.late === true,
  };
}
