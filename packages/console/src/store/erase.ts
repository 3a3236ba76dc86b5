import { sql, SqliteAdapter } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import { textOf } from './read-event.js';
import type { Database } from './schema.js';
import { readSetting } from './settings.js';
import { HOUR, MINUTE } from './write-events.js';

const DEFAULT_RETENTION_DAYS = 30;
const CHUNK = 500;

export const retentionDays = async (db: Database): Promise<number> =>
  Number((await readSetting(db, 'retention_days')) ?? DEFAULT_RETENTION_DAYS);

/** Deletes in small steps, so that events keep arriving meanwhile. */
async function eraseEvents(db: Database, next: () => Promise<{ id: number }[]>): Promise<number> {
  for (let erased = 0; ; await setImmediate()) {
    const ids = (await next()).map(({ id }) => id);
    if (ids.length === 0) return erased;
    await db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('decisions').where('id', 'in', ids).execute();
      await transaction.deleteFrom('events').where('id', 'in', ids).execute();
    });
    erased += ids.length;
  }
}

/** Deletes a caller's events and the whole of their runs. Gives the number of events. */
export async function eraseCaller(db: Database, callerId: string): Promise<number> {
  const caller = textOf(callerId) ?? '';
  const inRuns = db
    .selectFrom('runs')
    .innerJoin('events', (join) =>
      join.onRef('events.run_id', '=', 'runs.run_id').onRef('events.project', '=', 'runs.project'),
    )
    .select('events.id')
    .where('runs.caller', '=', caller);
  const named = db.selectFrom('events').select('id').where('caller', '=', caller);
  let erased = 0;
  for (const query of [inRuns.limit(CHUNK), named.limit(CHUNK)]) erased += await eraseEvents(db, () => query.execute());
  await db.deleteFrom('runs').where('caller', '=', caller).execute();
  // SQLite's log would keep the old pages until it is written over.
  if (db.getExecutor().adapter instanceof SqliteAdapter) await sql`pragma wal_checkpoint(truncate)`.execute(db);
  return erased;
}

/** Deletes what is past retention, and the totals by minute that no screen shows any more. */
export async function eraseExpired(db: Database, now: number = Date.now()): Promise<void> {
  const totalsBefore = (step: number, time: number): Promise<unknown> =>
    db
      .deleteFrom('totals')
      .where('step', '=', step)
      .where('bucket', '<', time - step)
      .execute();
  await totalsBefore(MINUTE, now - 2 * HOUR);
  const days = await retentionDays(db);
  if (days === 0) return;
  const cutoff = now - days * 24 * HOUR;
  await eraseEvents(db, () => db.selectFrom('events').select('id').where('time', '<', cutoff).limit(CHUNK).execute());
  await db.deleteFrom('runs').where('started', '<', cutoff).where('ended', '<', cutoff).execute();
  await totalsBefore(HOUR, cutoff);
}
