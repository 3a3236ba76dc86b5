import { Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError } from 'phpclaw';
import { areOurs, migrate, tablesOf } from './migrations.js';
import type { Database } from './schema.js';

export const DEFAULT_DATA = '.phpclaw-console';
export const EMBEDDED_FILE = 'console.db';
const PATIENCE_MS = 10_000;

export type Location = {
  /** The folder of the embedded database. */
  data?: string;
  /** A PostgreSQL URL, used in place of the embedded database. */
  databaseUrl?: string;
};

async function openEmbedded(folder: string): Promise<Database> {
  const { default: Sqlite } = await import('libsql');
  const file = join(folder, EMBEDDED_FILE);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // SQLite gives its journal the permissions of this file.
  closeSync(openSync(file, 'a', 0o600));
  const sqlite = new Sqlite(file);
  const db: Database = new Kysely({ dialect: new SqliteDialect({ database: sqlite }) });
  try {
    // With a write-ahead log, the commands work beside the server. FULL puts each commit on disk before it returns.
    sqlite.exec(`pragma busy_timeout = ${PATIENCE_MS}; pragma journal_mode = wal; pragma synchronous = full;
      pragma secure_delete = on; pragma cache_size = -65536; pragma wal_autocheckpoint = 8000`);
    // Kysely neither locks nor wraps a migration on SQLite.
    sqlite.exec('begin immediate');
    await migrate(db, 'sqlite');
    sqlite.exec('commit');
    return db;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

export const isPostgresUrl = (url: string): boolean => /^postgres(?:ql)?:\/\//.test(url);

async function connect(connectionString: string): Promise<Database> {
  if (!isPostgresUrl(connectionString)) throw new ConfigError('its URL must start with postgres://');
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  for (const wide of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(wide, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: PATIENCE_MS, query_timeout: 60_000 });
  // A lost connection fails the query that uses it, and is replaced. Unheard, its event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

async function openPostgres(connectionString: string): Promise<Database> {
  const db = await connect(connectionString);
  try {
    await migrate(db, 'postgres');
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

const failureTo =
  (what: string) =>
  (error: NodeJS.ErrnoException): never => {
    throw new ConfigError(`Cannot open ${what}: ${error.message || error.code}.`, { cause: error });
  };

/** Opens the database, and creates or upgrades its tables. */
export const openDatabase = ({ data = DEFAULT_DATA, databaseUrl }: Location): Promise<Database> =>
  databaseUrl
    ? openPostgres(databaseUrl).catch(failureTo('the PostgreSQL database'))
    : openEmbedded(data).catch(failureTo(`the database in ${data}`));

/** Says whose a PostgreSQL database is, without changing it. */
export async function ownerOf(databaseUrl: string): Promise<'console' | 'nobody' | 'other'> {
  const db = await connect(databaseUrl);
  const tables = await tablesOf(db)
    .finally(() => db.destroy())
    .catch(failureTo('the database in DATABASE_URL'));
  if (areOurs(tables)) return 'console';
  return tables.every((name) => name.startsWith('phpclaw_')) ? 'nobody' : 'other';
}
