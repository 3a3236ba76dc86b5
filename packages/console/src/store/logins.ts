import type { Database } from './schema.js';
import { hashOf, newSecret } from './secrets.js';
import { readSetting, writeSetting } from './settings.js';

export const SESSION_SECONDS = 12 * 3600;

/** Makes the login secret if there is none yet. Of several instances that start together, one gets it. */
export async function firstLoginSecret(db: Database): Promise<string | undefined> {
  const secret = newSecret('pcl');
  const made = await db
    .insertInto('settings')
    .values({ name: 'login_hash', value: hashOf(secret) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('name')
    .execute();
  return made.length > 0 ? secret : undefined;
}

/** Replaces the login secret, and ends every session. */
export async function resetLoginSecret(db: Database): Promise<string> {
  const secret = newSecret('pcl');
  await writeSetting(db, 'login_hash', hashOf(secret));
  await db.deleteFrom('sessions').execute();
  return secret;
}

/** Gives a session's token if the secret is right. */
export async function logIn(db: Database, secret: string): Promise<string | undefined> {
  if (hashOf(secret) !== (await readSetting(db, 'login_hash'))) return undefined;
  const token = newSecret('pct');
  await db.deleteFrom('sessions').where('expires', '<', Date.now()).execute();
  await db
    .insertInto('sessions')
    .values({ hash: hashOf(token), expires: Date.now() + SESSION_SECONDS * 1000 })
    .execute();
  return token;
}

export async function isLoggedIn(db: Database, token: string): Promise<boolean> {
  const session = await db
    .selectFrom('sessions')
    .select('expires')
    .where('hash', '=', hashOf(token))
    .executeTakeFirst();
  return session !== undefined && session.expires > Date.now();
}

export async function logOut(db: Database, token: string): Promise<void> {
  await db.deleteFrom('sessions').where('hash', '=', hashOf(token)).execute();
}
