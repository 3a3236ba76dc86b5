import { sql, SqliteAdapter } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import { ConfigError } from 'phpclaw';
import { CHUNK, chunksOf } from './chunks.js';
import { eventsOf } from './runs.js';
import type { Database } from './schema.js';
import { EVERYTHING, within, type Limits } from './scope.js';
import { readSetting } from './settings.js';
import { labelOf } from './values.js';

const DAY = 86_400_000;
const DEFAULT_RETENTION_DAYS = 30;

export const retentionDays = async (db: Database): Promise<number> =>
  Number((await readSetting(db, 'retention_days')) ?? DEFAULT_RETENTION_DAYS);

/** Deletes in small steps, so that events keep arriving meanwhile. */
async function eraseEvents(db: Database, ids: number[]): Promise<void> {
  for (const chunk of chunksOf(ids)) {
    await db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('decisions').where('id', 'in', chunk).execute();
      await transaction.deleteFrom('events').where('id', 'in', chunk).execute();
    });
    await setImmediate();
  }
}

async function eventsOfCaller(db: Database, caller: string, limits: Limits): Promise<number[]> {
  // Only runs and decisions have a tenant.
  const named = limits.tenants
    ? db.selectFrom('decisions').select('id').where('caller', '=', caller).where(within({ limits }))
    : db.selectFrom('events').select('id').where('caller', '=', caller).where(within({ limits }));
  const ids = new Set((await named.execute()).map(({ id }) => id));
  const runs = await db
    .selectFrom('runs')
    .select(['project', 'run_id'])
    .where('caller', '=', caller)
    .where(within({ limits }))
    .execute();
  for (const chunk of chunksOf(runs)) {
    for (const event of await eventsOf(db, chunk)) if ((event.caller ?? caller) === caller) ids.add(event.id);
    await setImmediate();
  }
  return [...ids];
}

/** Deletes a caller's events and the whole of their runs. Gives the number of events. */
export async function eraseCaller(db: Database, callerId: string, limits: Limits = EVERYTHING): Promise<number> {
  for (const caller of new Set([callerId, callerId.trim()].map((id) => labelOf(id) ?? ''))) {
    const ids = await eventsOfCaller(db, caller, limits);
    if (ids.length === 0) continue;
    await eraseEvents(db, ids);
    await db.deleteFrom('runs').where('caller', '=', caller).where(within({ limits })).execute();
    // SQLite's log would keep the old pages until it is written over.
    if (db.getExecutor().adapter instanceof SqliteAdapter) await sql`pragma wal_checkpoint(truncate)`.execute(db);
    return ids.length;
  }
  throw new ConfigError(
    'Nothing was deleted: no event has that caller. An id must be whole, and in the same letter case.',
  );
}

export async function eraseExpired(db: Database): Promise<void> {
  const days = await retentionDays(db);
  if (days === 0) return;
  const cutoff = Date.now() - days * DAY;
  const expired = db.selectFrom('events').select('id').where('time', '<', cutoff).limit(CHUNK);
  for (let rows; (rows = await expired.execute()).length > 0;)
    await eraseEvents(
      db,
      rows.map(({ id }) => id),
    );
  await db.deleteFrom('runs').where('started', '<', cutoff).where('ended', '<', cutoff).execute();
}
