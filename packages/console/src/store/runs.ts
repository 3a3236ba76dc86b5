import { sql, type Selectable, type SelectQueryBuilder } from 'kysely';
import { fieldsOf } from './read-event.js';
import { runKey } from './run-sums.js';
import type { Database, DecisionRow, RunRow, Tables } from './schema.js';
import { within, type Limits, type Scope } from './scope.js';
import { matching } from './search.js';
import { labelOf, type Json } from './values.js';

export const MAX_STEPS = 500;
export const RESULTS = ['blocked', 'failed', 'unfinished', 'findings', 'clean'] as const;

export type Result = (typeof RESULTS)[number];
export type Run = RunRow & { result: Result };
export type RunFilter = Scope & { search?: string; result?: Result; before?: { time: number; id: string } };
export type Step = { name: string; time: number; fields: Json; decision?: DecisionRow };

type Event = Selectable<Tables['events']>;

const RESULT = sql<Result>`case when blocks > 0 then 'blocked' when errors > 0 then 'failed'
  when begun > finished then 'unfinished' when decisions > 0 then 'findings' else 'clean' end`;

export function runsIn(db: Database, filter: RunFilter): SelectQueryBuilder<Tables, 'runs', object> {
  const { search, result } = filter;
  const query = db.selectFrom('runs').where(within(filter, 'started'));
  return query
    .$if(Boolean(search), (all) => all.where(matching(search!)))
    .$if(Boolean(result), (all) => all.where(RESULT, '=', result!));
}

/** The newest runs that pass a filter. */
export function findRuns(db: Database, filter: RunFilter, limit: number): Promise<Run[]> {
  const { before } = filter;
  return runsIn(db, filter)
    .$if(Boolean(before), (query) => query.where(sql<boolean>`(started, run_id) < (${before!.time}, ${before!.id})`))
    .selectAll()
    .select(RESULT.as('result'))
    .orderBy('started', 'desc')
    .orderBy('run_id', 'desc')
    .limit(limit)
    .execute();
}

/** The runs with this id, of any time. */
export const runsNamed = (db: Database, limits: Limits, id: string, project?: string): Promise<Run[]> =>
  runsIn(db, { limits, project }).where('run_id', '=', id).selectAll().select(RESULT.as('result')).execute();

/** Projects are told apart here: in the query, SQLite would take the wrong index. */
export async function eventsOf(
  db: Database,
  runs: Pick<RunRow, 'run_id' | 'project'>[],
): Promise<Omit<Event, 'body'>[]> {
  const keys = new Set(runs.map(runKey));
  const events = await db
    .selectFrom('events')
    .select(['id', 'project', 'uid', 'time', 'name', 'run_id', 'caller'])
    .where(
      'run_id',
      'in',
      runs.map(({ run_id }) => run_id),
    )
    .execute();
  return events.filter((event) => keys.has(runKey(event)));
}

/** Two instances that begin a run at once can put two tenants' events into it. Only its own tenant's are given. */
export function fieldsIn(run: RunRow, body: string): Json | undefined {
  const fields = fieldsOf(JSON.parse(body) as Json);
  return (labelOf(fields.tenant) ?? run.tenant) === run.tenant ? fields : undefined;
}

export async function stepsOf(db: Database, run: RunRow): Promise<Step[]> {
  const ofRun = db
    .selectFrom('events')
    .where('run_id', '=', run.run_id)
    .where('project', '=', run.project)
    .orderBy('time')
    .orderBy('id')
    .limit(MAX_STEPS);
  const events = await ofRun.select(['id', 'name', 'time', 'body']).execute();
  const decisions = await db.selectFrom('decisions').selectAll().where('id', 'in', ofRun.select('id')).execute();
  return events.flatMap(({ id, name, time, body }) => {
    const fields = fieldsIn(run, body);
    return fields ? [{ name, time, fields, decision: decisions.find((decision) => decision.id === id) }] : [];
  });
}
