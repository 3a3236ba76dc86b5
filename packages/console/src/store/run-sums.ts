// Finds each event's run, and adds the event to it.
import { sql, type RawBuilder } from 'kysely';
import { inChunks } from './chunks.js';
import type { Incoming } from './read-event.js';
import { RUN_COUNTS, type Database, type DecisionRow, type RunCounts, type RunRow } from './schema.js';
import { searchable } from './search.js';
import { hashOf } from './secrets.js';
import { textOf } from './values.js';

/** By `runKey`: what is known of each run, with the counts that are yet to be added to it. */
export type Runs = Map<string, Run>;
type Run = { sum: RunRow; stored?: RunRow };

export const runKey = ({ run_id, project }: { run_id: string | null; project: string }): string =>
  `${run_id}\0${project}`;

const NO_COUNTS = Object.fromEntries(RUN_COUNTS.map((name) => [name, 0])) as RunCounts;

const merging = (
  columns: readonly string[],
  merge: (stored: RawBuilder<unknown>, added: RawBuilder<unknown>) => RawBuilder<unknown>,
): object =>
  Object.fromEntries(columns.map((name) => [name, merge(sql.ref(`runs.${name}`), sql.ref(`excluded.${name}`))]));

const MERGE = {
  ...merging(RUN_COUNTS, (a, b) => sql`${a} + ${b}`),
  ...merging(['tenant', 'caller', 'model'], (a, b) => sql`coalesce(${a}, ${b})`),
  ...merging(['message'], (a, b) => sql`coalesce(${b}, ${a})`),
  ...merging(['open_block', 'search'], (_, b) => b),
  ...merging(['started'], (a, b) => sql`case when ${a} < ${b} then ${a} else ${b} end`),
  ...merging(['ended'], (a, b) => sql`case when ${a} > ${b} then ${a} else ${b} end`),
};

const differ = (a: string | null, b: string | null): boolean => a !== null && b !== null && a !== b;

async function addRuns(db: Database, events: Incoming[], runs: Runs): Promise<void> {
  const ids = [...new Set(events.map(({ row }) => row.run_id))];
  for (const stored of await inChunks(ids, (chunk) =>
    db.selectFrom('runs').selectAll().where('run_id', 'in', chunk).execute(),
  ))
    if (!runs.has(runKey(stored))) runs.set(runKey(stored), { sum: { ...stored, ...NO_COUNTS }, stored });
  for (const { row, tenant } of events) {
    if (runs.has(runKey(row))) continue;
    const { project, run_id, time, caller } = row;
    const unknown = { model: null, message: null, open_block: null, search: '' };
    runs.set(runKey(row), {
      sum: { ...NO_COUNTS, ...unknown, project, run_id: run_id!, started: time, ended: time, tenant, caller },
    });
  }
}

/** Callers can choose their request ids. An event of another tenant or caller than its run's gets a run of its own. */
export async function placeInRuns(db: Database, events: Incoming[]): Promise<Runs> {
  const runs: Runs = new Map();
  const inRuns = events.filter(({ row }) => row.run_id !== null);
  await addRuns(db, inRuns, runs);
  const strangers: Incoming[] = [];
  for (const event of inRuns) {
    const { row, tenant } = event;
    const { sum } = runs.get(runKey(row))!;
    if (differ(sum.tenant, tenant) || differ(sum.caller, row.caller)) {
      row.run_id += `~${hashOf(JSON.stringify([tenant, row.caller])).slice(0, 16)}`;
      strangers.push(event);
    } else [sum.tenant, sum.caller] = [sum.tenant ?? tenant, sum.caller ?? row.caller];
  }
  await addRuns(db, strangers, runs);
  return runs;
}

export function addToRun(
  { sum, stored }: Run,
  { row, since, model, message, counts }: Incoming,
  decision?: DecisionRow,
): void {
  sum.started = Math.min(sum.started, since);
  sum.ended = Math.max(sum.ended, row.time);
  sum.model ??= model;
  // A decision's text may be an earlier turn of the history, so it stands in only until the run's first message comes.
  const isFirstTurn = sum.begun === 0 && !stored?.begun;
  const said = message ?? (decision?.stage === 'input' ? decision.text : null);
  if (said && (isFirstTurn || !sum.message)) sum.message = textOf(said);
  sum.events++;
  if (decision) sum.decisions++;
  if (decision?.outcome === 'blocked') sum.blocks++;
  for (const name of Object.keys(counts) as (keyof RunCounts)[]) sum[name] += counts[name]!;
}

export async function writeRuns(db: Database, runs: Runs): Promise<void> {
  // Instances that lock rows in one order cannot deadlock.
  const rows = [...runs.keys()]
    .sort()
    .map((key) => runs.get(key)!.sum)
    .filter(({ events }) => events > 0);
  for (const run of rows)
    run.search = searchable([run.run_id, run.project, run.tenant, run.caller, run.model, run.message]);
  await inChunks(rows, (chunk) =>
    db
      .insertInto('runs')
      .values(chunk)
      .onConflict((conflict) => conflict.columns(['run_id', 'project']).doUpdateSet(MERGE))
      .execute(),
  );
}
