import type { Context, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Person } from '../store/people.js';
import type { Database } from '../store/schema.js';

/** What every route behind the login is given. `session` is the token in the cookie. */
export type LoggedIn = { Variables: { db: Database; person: Person; session: string; origin: string } };
export type Visit = Context<LoggedIn>;

export const RIGHTS = {
  read: (): boolean => true,
  review: ({ role }: Person): boolean => role !== 'viewer',
  erase: ({ role }: Person): boolean => role === 'administrator',
  // A key or a signing secret serves all of a project's tenants.
  keys: ({ role, limits }: Person): boolean => role === 'administrator' && !limits.tenants,
  people: ({ role, limits }: Person): boolean => role === 'administrator' && !limits.tenants && !limits.projects,
};

export type Right = keyof typeof RIGHTS;

export const needs =
  (right: Right): MiddlewareHandler<LoggedIn> =>
  (c, next) => {
    if (!RIGHTS[right](c.var.person))
      throw new HTTPException(403, { message: 'Your login does not allow that. Ask an administrator.' });
    return next();
  };

/** What is outside somebody's limits looks to them as if it did not exist. */
export const notFound = (): HTTPException =>
  new HTTPException(404, { message: 'There is nothing here for your login. It may be deleted, or past retention.' });
