import type { DecisionRow, EventRow, Outcome } from './schema.js';
import { amountOf, isJson, labelOf, textOf, wordsOf, type Json } from './values.js';

const MAX_SPANS = 100;

const PLACES = new Map([
  ['input', 'the message'],
  ['output', 'the reply'],
  ['tool_output', "a tool's result"],
  ['tool_arguments', "a tool's arguments"],
]);

export type Decision = Omit<DecisionRow, 'id' | 'search' | 'run_id'>;

function outcomeOf(name: string, { action, would }: Json): Outcome | undefined {
  if (name === 'guard.blocked') return 'blocked';
  if (name === 'guard.asked') return 'asked';
  if (name === 'guard.tool_output_redacted') return 'redacted';
  if (name === 'guard.cleaned') return action === 'mask' ? 'masked' : 'redacted';
  if (name !== 'guard.monitored') return undefined;
  if (would === 'mask' || would === 'redact') return 'would_clean';
  return would === 'ask' ? 'would_ask' : 'would_block';
}

/** What the exchange itself has against a call is no guard's doing. */
function guardOf(key: string | null, rule: string | null): string {
  if (key !== 'exchange') return key ?? 'unknown';
  return rule === 'needs_approval' ? 'approval' : 'masking';
}

/** Only blocks and questions come with a reason. */
const reasonOf = (rule: string | null, stage: string | null): string =>
  `The guard ${rule ? `found "${rule}" in` : 'objected to'} ${PLACES.get(stage ?? '') ?? 'the text'}.`;

export function readDecision({ name, project, time, caller }: EventRow, fields: Json): Decision | undefined {
  const outcome = outcomeOf(name, fields);
  if (!outcome) return undefined;
  const findings = Array.isArray(fields.findings) ? fields.findings.slice(0, MAX_SPANS).filter(isJson) : [];
  const offset = amountOf(fields.message_offset);
  const [rule, stage] = [textOf(fields.rule ?? fields.pattern ?? findings[0]?.rule), textOf(fields.stage)];
  return {
    project,
    time,
    outcome,
    guard: guardOf(textOf(fields.guard_key), rule),
    rule,
    score: Number.isFinite(fields.score) ? (fields.score as number) : null,
    stage,
    tool: textOf(fields.tool_name),
    tenant: labelOf(fields.tenant),
    caller,
    reason: wordsOf(fields.reason) ?? reasonOf(rule, stage),
    answer: typeof fields.approved !== 'boolean' ? null : fields.approved ? 'approved' : 'refused',
    text: wordsOf(fields.message),
    message: null,
    spans: JSON.stringify(findings.map(({ start, end }) => [amountOf(start) - offset, amountOf(end) - offset])),
    mark: null,
    marked_by: null,
    marked_at: null,
  };
}
