import { Option } from 'commander';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError } from 'phpclaw';
import {
  DEFAULT_DATA,
  EMBEDDED_FILE,
  isPostgresUrl,
  openDatabase,
  ownerOf,
  type Location,
} from '../store/open-database.js';
import type { Database } from '../store/schema.js';

export type DataFlag = { data?: string };

export const dataOption = (): Option =>
  new Option('--data <dir>', `the folder of the embedded database (default: ${DEFAULT_DATA})`);

const hasEmbedded = (folder: string): boolean => existsSync(join(folder, EMBEDDED_FILE));

/** Applications use this variable too. It counts if it leads to a console's tables, or to none and nothing else is named. */
async function sharedUrl({ data }: DataFlag): Promise<string | undefined> {
  const url = process.env.DATABASE_URL;
  if (!url) return undefined;
  const owner = isPostgresUrl(url) ? await ownerOf(url) : 'other';
  if (owner === 'console' || (owner === 'nobody' && !data && !hasEmbedded(DEFAULT_DATA))) return url;
  console.error(
    "phpclaw-console: DATABASE_URL is not used, since it does not lead to a console's database. To use PostgreSQL, set PHPCLAW_CONSOLE_DATABASE_URL.",
  );
  return undefined;
}

export async function locationOf({ data }: DataFlag): Promise<Location> {
  const databaseUrl = process.env.PHPCLAW_CONSOLE_DATABASE_URL || (await sharedUrl({ data }));
  if (data && databaseUrl) console.error('phpclaw-console: A PostgreSQL URL is set, so --data is not used.');
  return { data, databaseUrl };
}

/** Runs a command on the database. Only one that `creates` may start a new one, so a mistyped folder is noticed. */
export async function withDatabase(
  flags: DataFlag & { creates?: boolean },
  work: (db: Database) => Promise<void>,
): Promise<void> {
  const { data = DEFAULT_DATA, databaseUrl } = await locationOf(flags);
  if (!flags.creates && !databaseUrl && !hasEmbedded(data))
    throw new ConfigError(`There is no database in ${data}. Give the server's folder with --data.`);
  const db = await openDatabase({ data, databaseUrl });
  await work(db).finally(() => db.destroy());
}
