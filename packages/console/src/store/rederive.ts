import { setImmediate } from 'node:timers/promises';
import { CHUNK } from './chunks.js';
import { derive } from './derive.js';
import { incomingOf } from './read-event.js';
import { placeInRuns } from './run-sums.js';
import type { Database } from './schema.js';
import type { Json } from './values.js';

/** Fills empty tables of decisions and runs from the stored events. */
export async function rederive(db: Database): Promise<void> {
  // The embedded database frees a statement only between turns of the event loop.
  for (let after = 0; ; await setImmediate()) {
    const rows = await db.selectFrom('events').selectAll().where('id', '>', after).orderBy('id').limit(CHUNK).execute();
    if (rows.length === 0) return;
    const stored = rows.map(({ id, ...row }) => ({
      id,
      was: row,
      event: incomingOf(row, JSON.parse(row.body) as Json),
    }));
    const runs = await placeInRuns(
      db,
      stored.map(({ event }) => event),
    );
    for (const { id, was, event } of stored) {
      const { run_id, caller } = event.row;
      if (run_id !== was.run_id || caller !== was.caller)
        await db.updateTable('events').set({ run_id, caller }).where('id', '=', id).execute();
    }
    await derive(db, stored, runs);
    after = rows.at(-1)!.id;
  }
}
