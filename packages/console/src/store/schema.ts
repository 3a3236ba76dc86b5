import type { Generated, Kysely } from 'kysely';

export const MEASURES = [
  'requests',
  'blocked',
  'masked',
  'redacted',
  'asked',
  'would_block',
  'would_clean',
  'would_ask',
  'input_tokens',
  'output_tokens',
  'model_calls',
  'model_ms',
  'replies',
  'reply_ms',
] as const;

export type Measures = Record<(typeof MEASURES)[number], number>;

export const OUTCOMES = ['blocked', 'masked', 'redacted', 'asked', 'would_block', 'would_clean', 'would_ask'] as const;
export type Outcome = (typeof OUTCOMES)[number];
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
  reason: string | null;
  /** What the person said who was asked. */
  answer: 'approved' | 'refused' | null;
  text: string | null;
  /** JSON: the pairs of offsets to mark in `text`. */
  spans: string;
  /** What a search reads, in lower case. */
  search: string;
  mark: Mark | null;
};

export type RunRow = {
  project: string;
  run_id: string;
  started: number;
  ended: number;
  tenant: string | null;
  caller: string | null;
  model: string | null;
  events: number;
  decisions: number;
  blocks: number;
  errors: number;
  tokens: number;
};

/** Sums for one minute or hour (`step`). The tenant '' counts everyone; the guard '' holds what no guard decided. */
export type TotalRow = Measures & { step: number; tenant: string; bucket: number; project: string; guard: string };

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
  sessions: { hash: string; expires: number };
  events: EventRow & { id: Generated<number> };
  decisions: DecisionRow;
  runs: RunRow;
  totals: TotalRow;
};

export type Database = Kysely<Tables>;
