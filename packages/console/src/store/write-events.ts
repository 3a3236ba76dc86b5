import { inChunks } from './chunks.js';
import { derive, type Stored } from './derive.js';
import type { Incoming } from './read-event.js';
import { placeInRuns } from './run-sums.js';
import type { Database } from './schema.js';

const keyOf = ({ project, uid }: { project: string; uid: string }): string => `${project}\0${uid}`;

/** Gives the events that were not stored before, in their order. */
async function insertEvents(db: Database, events: Incoming[]): Promise<Stored[]> {
  const unique = new Map(events.map((event) => [keyOf(event.row), event]));
  const inserted = await inChunks([...unique.values()], (chunk) =>
    db
      .insertInto('events')
      .values(chunk.map(({ row }) => row))
      .onConflict((conflict) => conflict.columns(['project', 'uid']).doNothing())
      .returning(['id', 'project', 'uid'])
      .execute(),
  );
  return inserted.map((row) => ({ id: row.id, event: unique.get(keyOf(row))! })).sort((a, b) => a.id - b.id);
}

/** Stores events, with all that is derived from them, in one transaction. Gives those that were new. */
export function writeEvents(db: Database, events: Incoming[]): Promise<Set<Incoming>> {
  return db.transaction().execute(async (transaction) => {
    const runs = await placeInRuns(transaction, events);
    const fresh = await insertEvents(transaction, events);
    await derive(transaction, fresh, runs);
    return new Set(fresh.map(({ event }) => event));
  });
}
