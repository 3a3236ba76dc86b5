import type { Generated, Kysely } from 'kysely';

/** What a run adds up. */
export const MEASURES = ['input_tokens', 'output_tokens', 'model_calls', 'model_ms', 'replies', 'reply_ms'] as const;
export const RUN_COUNTS = ['events', 'decisions', 'blocks', 'errors', 'begun', 'finished', ...MEASURES] as const;
export type Measures = Record<(typeof MEASURES)[number], number>;
export type RunCounts = Record<(typeof RUN_COUNTS)[number], number>;

/** Enforcing stops at the first guard that blocks a text, so later ones that monitor it `would_also_block`. */
export const OUTCOME_LABELS = {
  blocked: 'Blocked',
  masked: 'Masked',
  redacted: 'Redacted',
  asked: 'Asked',
  would_block: 'Would block',
  would_also_block: 'Would also block',
  would_clean: 'Would clean',
  would_ask: 'Would ask',
};
export const OUTCOMES = Object.keys(OUTCOME_LABELS) as Outcome[];
export type Outcome = keyof typeof OUTCOME_LABELS;
export type Mark = 'right' | 'wrong';

/** Times are milliseconds since 1970. */
export type EventRow = {
  project: string;
  /** The client's id for the event, by which a repeat is known. */
  uid: string;
  time: number;
  name: string;
  run_id: string | null;
  caller: string | null;
  /** The JSON that was posted. */
  body: string;
};

export type DecisionRow = {
  /** That of its event. */
  id: number;
  project: string;
  time: number;
  outcome: Outcome;
  guard: string;
  rule: string | null;
  score: number | null;
  stage: string | null;
  tool: string | null;
  tenant: string | null;
  caller: string | null;
  run_id: string | null;
  reason: string;
  /** What the person said who was asked. */
  answer: 'approved' | 'refused' | null;
  text: string | null;
  /** The user's message in the same run, for a decision on input that came without text. */
  message: string | null;
  /** JSON: the pairs of offsets to mark in `text`. */
  spans: string;
  search: string;
  mark: Mark | null;
  marked_by: string | null;
  marked_at: number | null;
};

export type RunRow = RunCounts & {
  project: string;
  run_id: string;
  started: number;
  ended: number;
  tenant: string | null;
  caller: string | null;
  model: string | null;
  /** The start of its first message. */
  message: string | null;
  /** The stage and tool of a "would block" that nothing but monitored findings has followed yet. */
  open_block: string | null;
  search: string;
};

export const ROLES = ['viewer', 'reviewer', 'administrator'] as const;
export type Role = (typeof ROLES)[number];

export type PersonRow = {
  name: string;
  role: Role;
  /** JSON: the projects and tenants that they may see. */
  limits: string;
  /** Of their login secret, which was made at `issued`. */
  hash: string;
  issued: number;
};

export type CorrectionRow = {
  id: string;
  project: string;
  tenant: string | null;
  guard: string;
  passage: string;
  decision_id: number;
  made_by: string;
  made: number;
  withdrawn_by: string | null;
  withdrawn: number | null;
};

export type KeyRow = {
  id: string;
  project: string;
  name: string;
  hash: string;
  created: number;
  revoked: number | null;
};

export type Tables = {
  settings: { name: string; value: string };
  projects: { name: string; signing_secret: string };
  keys: KeyRow;
  people: PersonRow;
  sessions: { hash: string; person: string; expires: number };
  events: EventRow & { id: Generated<number> };
  decisions: DecisionRow;
  runs: RunRow;
  corrections: CorrectionRow;
};

export type Database = Kysely<Tables>;
