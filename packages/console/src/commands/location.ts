import { Option } from 'commander';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError } from 'phpclaw';
import { DEFAULT_DATA, EMBEDDED_FILE, openDatabase, type Location } from '../store/open-database.js';
import type { Database } from '../store/schema.js';

export type DataFlag = { data?: string };

export const dataOption = (): Option =>
  new Option('--data <dir>', `the folder of the embedded database (default: ${DEFAULT_DATA})`);

export function locationOf({ data }: DataFlag): Location {
  const databaseUrl = process.env.DATABASE_URL || undefined;
  if (data && databaseUrl) console.error('phpclaw-console: DATABASE_URL is set, so --data is not used.');
  return { data, databaseUrl };
}

/** Runs a command on the database. Only one that `creates` may start a new one, so a mistyped folder is noticed. */
export async function withDatabase(
  flags: DataFlag & { creates?: boolean },
  work: (db: Database) => Promise<void>,
): Promise<void> {
  const { data = DEFAULT_DATA, databaseUrl } = locationOf(flags);
  if (!flags.creates && !databaseUrl && !existsSync(join(data, EMBEDDED_FILE)))
    throw new ConfigError(`There is no database in ${data}. Give the server's folder with --data.`);
  const db = await openDatabase({ data, databaseUrl });
  await work(db).finally(() => db.destroy());
}
