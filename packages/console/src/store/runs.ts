import { sql } from 'kysely';
import { fieldsOf, type Json } from './read-event.js';
import type { Database, DecisionRow, RunRow } from './schema.js';
import { PAGE_ROWS, startOf, type Scope } from './scope.js';

export const MAX_STEPS = 500;

export type RunFilter = Scope & { search?: string; before?: { time: number; id: string } };
export type Step = { name: string; time: number; fields: Json; decision?: DecisionRow };

/** The newest runs, one more than a page. A search is for a whole run id or caller. */
export function findRuns(db: Database, filter: RunFilter): Promise<RunRow[]> {
  const { range, search, before } = filter;
  let query = db.selectFrom('runs').selectAll().where('started', '>=', startOf(range));
  for (const column of ['project', 'tenant'] as const) {
    if (filter[column]) query = query.where(column, '=', filter[column]);
  }
  if (search) query = query.where((row) => row('run_id', '=', search).or('caller', '=', search));
  if (before) query = query.where(sql<boolean>`(started, run_id) < (${before.time}, ${before.id})`);
  return query
    .orderBy('started', 'desc')
    .orderBy('run_id', 'desc')
    .limit(PAGE_ROWS + 1)
    .execute();
}

export async function readRun(
  db: Database,
  project: string,
  runId: string,
): Promise<{ run: RunRow; steps: Step[] } | undefined> {
  const run = await db
    .selectFrom('runs')
    .selectAll()
    .where('run_id', '=', runId)
    .where('project', '=', project)
    .executeTakeFirst();
  if (!run) return undefined;
  const ofRun = db
    .selectFrom('events')
    .where('run_id', '=', runId)
    .where('project', '=', project)
    .orderBy('time')
    .orderBy('id')
    .limit(MAX_STEPS);
  const events = await ofRun.select(['id', 'name', 'time', 'body']).execute();
  const decisions = await db.selectFrom('decisions').selectAll().where('id', 'in', ofRun.select('id')).execute();
  const steps = events.map(({ id, name, time, body }) => ({
    name,
    time,
    fields: fieldsOf(JSON.parse(body) as Json),
    decision: decisions.find((decision) => decision.id === id),
  }));
  return { run, steps };
}
