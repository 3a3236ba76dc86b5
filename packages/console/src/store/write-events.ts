import { sql, type RawBuilder } from 'kysely';
import type { Incoming } from './read-event.js';
import { MEASURES, type Database, type DecisionRow, type Measures, type RunRow, type TotalRow } from './schema.js';

export const MINUTE = 60_000;
export const HOUR = 3_600_000;
/** Keeps a statement under both databases' limits on parameters. */
const ROWS_PER_STATEMENT = 500;

export const noMeasures = (): Measures => Object.fromEntries(MEASURES.map((name) => [name, 0])) as Measures;

const keyOf = (...parts: unknown[]): string => parts.join('\0');

// Instances that lock rows in one order cannot deadlock.
const inKeyOrder = <Row>(rows: Map<string, Row>): Row[] => [...rows.keys()].sort().map((key) => rows.get(key)!);

async function inChunks<Row, Result>(rows: Row[], write: (chunk: Row[]) => Promise<Result[]>): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT)
    results.push(...(await write(rows.slice(start, start + ROWS_PER_STATEMENT))));
  return results;
}

const merging = (
  table: string,
  columns: readonly string[],
  merge: (stored: RawBuilder<unknown>, added: RawBuilder<unknown>) => RawBuilder<unknown>,
): object =>
  Object.fromEntries(columns.map((name) => [name, merge(sql.ref(`${table}.${name}`), sql.ref(`excluded.${name}`))]));

const TOTALS_MERGE = merging('totals', MEASURES, (stored, added) => sql`${stored} + ${added}`);
const RUNS_MERGE = {
  ...merging('runs', ['events', 'decisions', 'blocks', 'errors', 'tokens'], (a, b) => sql`${a} + ${b}`),
  ...merging('runs', ['tenant', 'caller', 'model'], (a, b) => sql`coalesce(${a}, ${b})`),
  ...merging('runs', ['started'], (a, b) => sql`case when ${a} < ${b} then ${a} else ${b} end`),
  ...merging('runs', ['ended'], (a, b) => sql`case when ${a} > ${b} then ${a} else ${b} end`),
};

/** Gives the id of each event that was not stored before. */
async function insertEvents(db: Database, events: Incoming[]): Promise<Map<Incoming, number>> {
  const unique = new Map(events.map((event) => [keyOf(event.row.project, event.row.uid), event]));
  const inserted = await inChunks([...unique.values()], (chunk) =>
    db
      .insertInto('events')
      .values(chunk.map(({ row }) => row))
      .onConflict((conflict) => conflict.columns(['project', 'uid']).doNothing())
      .returning(['id', 'project', 'uid'])
      .execute(),
  );
  return new Map(inserted.map(({ id, project, uid }) => [unique.get(keyOf(project, uid))!, id]));
}

function sumRuns(events: Incoming[]): Map<string, RunRow> {
  const runs = new Map<string, RunRow>();
  for (const { row, tenant, model, measures, decision } of events) {
    const { project, run_id, time, caller } = row;
    if (run_id === null) continue;
    const key = keyOf(run_id, project);
    const counts = { events: 0, decisions: 0, blocks: 0, errors: 0, tokens: 0 };
    const run = runs.get(key) ?? { project, run_id, started: time, ended: time, tenant, caller, model, ...counts };
    runs.set(key, run);
    run.started = Math.min(run.started, time);
    run.ended = Math.max(run.ended, time);
    run.tenant ??= tenant;
    run.caller ??= caller;
    run.model ??= model;
    run.events++;
    run.decisions += decision ? 1 : 0;
    run.blocks += measures.blocked ?? 0;
    run.errors += row.name === 'agent.error' || row.name === 'agent.max_iterations' ? 1 : 0;
    run.tokens += (measures.input_tokens ?? 0) + (measures.output_tokens ?? 0);
  }
  return runs;
}

type Addition = { project: string; time: number; tenant: string | null; guard: string; measures: Partial<Measures> };

/** Updates the runs, and says what they and their events add to the totals. Each new run is one request. */
async function upsertRuns(db: Database, events: Incoming[]): Promise<Addition[]> {
  const added = sumRuns(events);
  const stored = await inChunks(inKeyOrder(added), (chunk) =>
    db
      .insertInto('runs')
      .values(chunk)
      .onConflict((conflict) => conflict.columns(['run_id', 'project']).doUpdateSet(RUNS_MERGE))
      .returning(['run_id', 'project', 'started', 'tenant', 'events'])
      .execute(),
  );
  const tenants = new Map(stored.map((run) => [keyOf(run.run_id, run.project), run.tenant]));
  return [
    ...stored
      .filter((run) => run.events === added.get(keyOf(run.run_id, run.project))!.events)
      .map(({ project, started, tenant }) => ({
        project,
        time: started,
        tenant,
        guard: '',
        measures: { requests: 1 },
      })),
    ...events
      .filter(({ measures }) => Object.keys(measures).length > 0)
      .map(({ row: { project, time, run_id }, tenant, decision, measures }) => ({
        project,
        time,
        tenant: tenant ?? tenants.get(keyOf(run_id, project)) ?? null,
        guard: decision?.guard ?? '',
        measures,
      })),
  ];
}

async function upsertTotals(db: Database, additions: Addition[]): Promise<void> {
  const totals = new Map<string, TotalRow>();
  for (const { project, time, tenant: own, guard, measures } of additions) {
    for (const step of [MINUTE, HOUR]) {
      for (const tenant of own ? ['', own] : ['']) {
        const bucket = time - (time % step);
        const key = keyOf(step, tenant, bucket, project, guard);
        const total = totals.get(key) ?? { step, tenant, bucket, project, guard, ...noMeasures() };
        totals.set(key, total);
        for (const name of Object.keys(measures) as (keyof Measures)[]) total[name] += measures[name]!;
      }
    }
  }
  await inChunks(inKeyOrder(totals), (chunk) =>
    db
      .insertInto('totals')
      .values(chunk)
      .onConflict((conflict) =>
        conflict.columns(['step', 'tenant', 'bucket', 'project', 'guard']).doUpdateSet(TOTALS_MERGE),
      )
      .execute(),
  );
}

/** Writes a late answer on its question, so that the two are one decision. Says whether the question is here. */
async function noteAnswer(
  db: Database,
  { project, run_id, tool, rule, answer }: Omit<DecisionRow, 'id'>,
): Promise<boolean> {
  const question = await db
    .selectFrom('events')
    .innerJoin('decisions', 'decisions.id', 'events.id')
    .select('decisions.id')
    .where((is) =>
      is.and({ 'events.run_id': run_id, 'events.project': project, outcome: 'asked', tool, rule, answer: null }),
    )
    .orderBy('decisions.id')
    .limit(1)
    .executeTakeFirst();
  if (!question || run_id === null) return false;
  const noting = db.updateTable('decisions').set({ answer }).where('id', '=', question.id).where('answer', 'is', null);
  return (await noting.returning('id').execute()).length > 0;
}

/** Stores events, with all that is derived from them, in one transaction. Gives those that were new. */
export function writeEvents(db: Database, events: Incoming[]): Promise<Set<Incoming>> {
  return db.transaction().execute(async (transaction) => {
    const ids = await insertEvents(transaction, events);
    const fresh = [...ids.keys()];
    const decisionsOf = (events: Incoming[]): DecisionRow[] =>
      events.flatMap((event) => (event.decision ? [{ ...event.decision, id: ids.get(event)! }] : []));
    const insert = (decisions: DecisionRow[]): Promise<unknown> =>
      inChunks(decisions, (chunk) => transaction.insertInto('decisions').values(chunk).execute());

    const counted = fresh.filter(({ isLateAnswer }) => !isLateAnswer);
    await insert(decisionsOf(counted));
    for (const late of fresh.filter(({ isLateAnswer }) => isLateAnswer)) {
      const isNoted = await noteAnswer(transaction, late.decision!);
      if (!isNoted) await insert(decisionsOf([late]));
      counted.push(isNoted ? { ...late, decision: undefined, measures: {} } : late);
    }
    await upsertTotals(transaction, await upsertRuns(transaction, counted));
    return new Set(fresh);
  });
}
