import { sql, type SelectQueryBuilder } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import { CHUNK } from './chunks.js';
import type { Database, DecisionRow, Mark, Outcome, Tables } from './schema.js';
import { within, type Limits, type Scope } from './scope.js';
import { matching } from './search.js';

export type DecisionFilter = Scope & {
  id?: number;
  search?: string;
  guard?: string;
  outcome?: Outcome;
  mark?: Mark | 'none' | 'any';
  /** The last row of the page before. */
  before?: { time: number; id: number };
};

/** Lists, their totals and exports all start here, so they cannot disagree. */
export function decisionsIn(db: Database, filter: DecisionFilter): SelectQueryBuilder<Tables, 'decisions', object> {
  const { search, mark } = filter;
  let query = db.selectFrom('decisions').where(within(filter));
  for (const column of ['id', 'guard', 'outcome'] as const) {
    if (filter[column] !== undefined) query = query.where(column, '=', filter[column]);
  }
  if (mark)
    query =
      mark === 'none'
        ? query.where('mark', 'is', null)
        : query.where('mark', 'in', mark === 'any' ? ['right', 'wrong'] : [mark]);
  return search ? query.where(matching(search)) : query;
}

export const countDecisions = async (db: Database, filter: DecisionFilter): Promise<number> =>
  (await decisionsIn(db, filter).select(db.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;

/** The newest decisions that pass a filter. */
export function findDecisions(db: Database, filter: DecisionFilter, limit: number): Promise<DecisionRow[]> {
  const { before } = filter;
  return decisionsIn(db, filter)
    .$if(Boolean(before), (query) => query.where(sql<boolean>`(time, id) < (${before!.time}, ${before!.id})`))
    .selectAll()
    .orderBy('time', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
}

export async function* allDecisions(db: Database, filter: DecisionFilter): AsyncGenerator<DecisionRow[]> {
  // The embedded database frees a statement only between turns of the event loop.
  for (let before; ; await setImmediate()) {
    const rows: DecisionRow[] = await findDecisions(db, { ...filter, before }, CHUNK);
    if (rows.length === 0) return;
    yield rows;
    before = rows.at(-1);
  }
}

export const findDecision = (db: Database, limits: Limits, id: number): Promise<DecisionRow | undefined> =>
  decisionsIn(db, { limits, id }).selectAll().executeTakeFirst();

/** The text that the guard judged, if it is known. A message that was cleaned is another text. */
export const judgedText = ({ text, message, outcome }: DecisionRow): string | null =>
  text ?? (outcome.startsWith('would_') ? message : null);
