import { sql } from 'kysely';
import { textOf, type Json } from './read-event.js';
import type { Database, DecisionRow, Mark, Outcome } from './schema.js';
import { startOf, type Scope } from './scope.js';

export type DecisionFilter = Scope & {
  search?: string;
  guard?: string;
  outcome?: Outcome;
  mark?: Mark | 'none';
  /** The last row of the page before. */
  before?: { time: number; id: number };
};

/** `message` is the user's message in the same run, for a decision on input that came without text. */
export type Decision = DecisionRow & { message?: string };

// A blocked message starts no run, so any message in its run is another one.
const lacksText = ({ text, stage, run_id, outcome }: DecisionRow): boolean =>
  !text && stage === 'input' && run_id !== null && outcome !== 'blocked';

export async function withMessages(db: Database, decisions: DecisionRow[]): Promise<Decision[]> {
  const runIds = decisions.filter(lacksText).map(({ run_id }) => run_id);
  if (runIds.length === 0) return decisions;
  const starts = await db
    .selectFrom('events')
    .select(['id', 'project', 'run_id', 'body'])
    .where('run_id', 'in', runIds)
    .where('name', '=', 'agent.before')
    .execute();
  starts.sort((a, b) => a.id - b.id);
  return decisions.map((decision) => {
    // A run may have many turns, and each is judged just before it starts.
    const start = starts.find(
      ({ id, project, run_id }) => id > decision.id && project === decision.project && run_id === decision.run_id,
    );
    const message = start && lacksText(decision) && textOf((JSON.parse(start.body) as Json).message, Infinity);
    return message && message !== '[hidden]' ? { ...decision, message } : decision;
  });
}

/** The newest decisions that pass a filter. */
export function findDecisions(db: Database, filter: DecisionFilter, limit: number): Promise<DecisionRow[]> {
  const { range, search, mark, before } = filter;
  let query = db.selectFrom('decisions').selectAll().where('time', '>=', startOf(range));
  for (const column of ['project', 'tenant', 'guard', 'outcome'] as const) {
    if (filter[column]) query = query.where(column, '=', filter[column]);
  }
  if (mark) query = mark === 'none' ? query.where('mark', 'is', null) : query.where('mark', '=', mark);
  if (search) {
    const pattern = `%${search.toLowerCase().replace(/[!%_]/g, '!$&')}%`;
    query = query.where(sql<boolean>`search like ${pattern} escape '!'`);
  }
  if (before) query = query.where(sql<boolean>`(time, id) < (${before.time}, ${before.id})`);
  return query.orderBy('time', 'desc').orderBy('id', 'desc').limit(limit).execute();
}

export async function markDecision(db: Database, id: number, mark: Mark | null): Promise<boolean> {
  const { numUpdatedRows } = await db.updateTable('decisions').set({ mark }).where('id', '=', id).executeTakeFirst();
  return numUpdatedRows > 0;
}
