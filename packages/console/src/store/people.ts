import { ConfigError } from 'phpclaw';
import { checkName } from './keys.js';
import type { Database, PersonRow, Role } from './schema.js';
import type { Limits } from './scope.js';
import { hashOf, newSecret } from './secrets.js';
import { labelOf } from './values.js';

export const FIRST_ADMINISTRATOR = 'admin';

export type Person = Omit<PersonRow, 'limits'> & { limits: Limits };
export type Grant = { name: string; role: Role; projects?: string[]; tenants?: string[] };

const nobody = (): ConfigError => new ConfigError('Nobody has that name. Run "phpclaw-console user list" to see them.');

export const personOf = (row: PersonRow): Person => ({ ...row, limits: JSON.parse(row.limits) as Limits });

function rowOf({ name, role, projects, tenants }: Grant): Omit<PersonRow, 'hash' | 'issued'> {
  checkName(name);
  const listed = (names: string[] = []): string[] | undefined => {
    // Dropping an empty name could leave no limit at all.
    if (names.some((one) => one.trim() === '')) throw new ConfigError('The name of a project or tenant is empty.');
    return names.length > 0 ? names.map((one) => labelOf(one.trim())!) : undefined;
  };
  return { name, role, limits: JSON.stringify({ projects: listed(projects), tenants: listed(tenants) }) };
}

const withSecret = (grant: Grant, secret: string): PersonRow => ({
  ...rowOf(grant),
  hash: hashOf(secret),
  issued: Date.now(),
});

export const listPeople = async (db: Database): Promise<Person[]> =>
  (await db.selectFrom('people').selectAll().orderBy('name').execute()).map(personOf);

/** Gives their login secret, which is not kept. The same person with the same secret is added only once. */
export async function addPerson(db: Database, grant: Grant, secret: string = newSecret('pcl')): Promise<string> {
  const row = withSecret(grant, secret);
  await db
    .insertInto('people')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const stored = await db.selectFrom('people').select('hash').where('name', '=', row.name).executeTakeFirst();
  if (stored?.hash !== row.hash) throw new ConfigError('Somebody has that name already.');
  return secret;
}

/** It holds from their next request. */
export async function changePerson(db: Database, grant: Grant): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('people')
    .set(rowOf(grant))
    .where('name', '=', grant.name)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw nobody();
}

export async function removePerson(db: Database, name: string): Promise<void> {
  const { numDeletedRows } = await db.deleteFrom('people').where('name', '=', name).executeTakeFirst();
  await db.deleteFrom('sessions').where('person', '=', name).execute();
  if (numDeletedRows === 0n) throw nobody();
}

/** Replaces somebody's secret, and ends their sessions. */
export async function renewSecret(db: Database, name: string, secret: string = newSecret('pcl')): Promise<string> {
  const { numUpdatedRows } = await db
    .updateTable('people')
    .set({ hash: hashOf(secret), issued: Date.now() })
    .where('name', '=', name)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw nobody();
  await db.deleteFrom('sessions').where('person', '=', name).execute();
  return secret;
}

const firstAdministrator = (secret: string): PersonRow =>
  withSecret({ name: FIRST_ADMINISTRATOR, role: 'administrator' }, secret);

/** Makes the first administrator if there is none yet. Of several instances that start together, one gets the secret. */
export async function firstLoginSecret(db: Database): Promise<string | undefined> {
  if ((await listPeople(db)).some(({ role }) => role === 'administrator')) return undefined;
  const secret = newSecret('pcl');
  const made = await db
    .insertInto('people')
    .values(firstAdministrator(secret))
    .onConflict((conflict) => conflict.doNothing())
    .returning('name')
    .execute();
  return made.length > 0 ? secret : undefined;
}

/** Gives the first administrator a new secret and every right, and ends every session. */
export async function resetLoginSecret(db: Database): Promise<string> {
  const secret = newSecret('pcl');
  const row = firstAdministrator(secret);
  await db
    .insertInto('people')
    .values(row)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute();
  await db.deleteFrom('sessions').execute();
  return secret;
}
