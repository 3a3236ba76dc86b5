import { personOf, type Person } from './people.js';
import type { Database } from './schema.js';
import { hashOf, newSecret } from './secrets.js';

export const SESSION_SECONDS = 12 * 3600;

/** Gives a session's token if the secret is somebody's. */
export async function logIn(db: Database, secret: string): Promise<string | undefined> {
  const person = await db.selectFrom('people').select('name').where('hash', '=', hashOf(secret)).executeTakeFirst();
  if (!person) return undefined;
  const token = newSecret('pct');
  await db.deleteFrom('sessions').where('expires', '<', Date.now()).execute();
  await db
    .insertInto('sessions')
    .values({ hash: hashOf(token), person: person.name, expires: Date.now() + SESSION_SECONDS * 1000 })
    .execute();
  return token;
}

export async function whoHas(db: Database, token: string): Promise<Person | undefined> {
  const row = await db
    .selectFrom('sessions')
    .innerJoin('people', 'people.name', 'sessions.person')
    .selectAll('people')
    .where('sessions.hash', '=', hashOf(token))
    .where('expires', '>', Date.now())
    .executeTakeFirst();
  return row && personOf(row);
}

export async function logOut(db: Database, token: string): Promise<void> {
  await db.deleteFrom('sessions').where('hash', '=', hashOf(token)).execute();
}
