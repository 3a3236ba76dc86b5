import { ConfigError } from 'phpclaw';
import type { Database, KeyRow } from './schema.js';
import { hashOf, newSecret } from './secrets.js';
import { allows, EVERYTHING, type Limits } from './scope.js';

const ID_LENGTH = 12;

export type Sender = { id: string; project: string; signing_secret: string };

export function checkName(name: string): void {
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,63}$/u.test(name))
    throw new ConfigError('A name has 1 to 64 letters, digits, spaces, dots, dashes or underscores.');
}

/** Makes a key, and its project if that is new. The key itself is not kept, and the same one is made only once. */
export async function createKey(
  db: Database,
  name: string,
  project: string = name,
  key: string = newSecret('pck'),
): Promise<string> {
  [name, project].forEach(checkName);
  await db
    .insertInto('projects')
    .values({ name: project, signing_secret: newSecret('pcs') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await db
    .insertInto('keys')
    .values({ id: key.slice(0, ID_LENGTH), project, name, hash: hashOf(key), created: Date.now(), revoked: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return key;
}

export const listKeys = (db: Database): Promise<KeyRow[]> =>
  db.selectFrom('keys').selectAll().orderBy('created').execute();

export const listProjects = (db: Database): Promise<{ name: string; signing_secret: string }[]> =>
  db.selectFrom('projects').selectAll().orderBy('name').execute();

export const liveKeys = (db: Database): Promise<KeyRow[]> =>
  db.selectFrom('keys').selectAll().where('revoked', 'is', null).execute();

/** Takes a key's id, its name or the key itself, and gives the id. */
export async function revokeKey(db: Database, which: string, limits: Limits = EVERYTHING): Promise<string> {
  const live = (await liveKeys(db)).filter(({ project }) => allows(limits.projects, project));
  const [key, ...others] = live.filter(({ id, name, hash }) => [id, name].includes(which) || hash === hashOf(which));
  if (!key) throw new ConfigError('No active key has that id or name. Run "phpclaw-console key list" to see them.');
  if (others.length > 0) throw new ConfigError('Several active keys have that name. Give the id of one.');
  await db.updateTable('keys').set({ revoked: Date.now() }).where('hash', '=', key.hash).execute();
  return key.id;
}

export const findSender = (db: Database, key: string): Promise<Sender | undefined> =>
  db
    .selectFrom('keys')
    .innerJoin('projects', 'projects.name', 'keys.project')
    .select(['id', 'project', 'signing_secret'])
    .where('hash', '=', hashOf(key))
    .where('revoked', 'is', null)
    .executeTakeFirst();
