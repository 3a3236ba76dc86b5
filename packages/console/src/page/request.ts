import type { Context } from 'hono';
import { listProjects } from '../store/keys.js';
import { oldestEventTime } from '../store/overview.js';
import { textOf } from '../store/read-event.js';
import type { Database } from '../store/schema.js';
import { RANGES, startOf, type Range, type Scope } from '../store/scope.js';

export const param = (c: Context, name: string): string | undefined => textOf(c.req.query(name)?.trim()) ?? undefined;

export const oneOf = <Name extends string>(names: readonly Name[], value: unknown): Name | undefined =>
  names.find((name) => name === value);

export async function field(c: Context, name: string): Promise<string> {
  const value = (await c.req.parseBody())[name];
  return typeof value === 'string' ? value : '';
}

export const wholeNumber = (text: string | undefined): number | undefined =>
  text !== undefined && /^\d{1,15}$/.test(text) ? Number(text) : undefined;

/** A screen opens on the last day, or on a shorter period that holds every event. */
export async function readScope(
  c: Context,
  db: Database,
): Promise<{ scope: Scope; projects: string[]; isEmpty: boolean }> {
  const [oldest, projects] = await Promise.all([oldestEventTime(db), listProjects(db)]);
  const usual = (['15m', '1h'] as const).find((short) => (oldest ?? 0) >= startOf(short)) ?? '24h';
  const range = oneOf(Object.keys(RANGES) as Range[], param(c, 'range')) ?? usual;
  return {
    scope: { range, project: param(c, 'project'), tenant: param(c, 'tenant') },
    projects: projects.map(({ name }) => name),
    isEmpty: oldest === undefined,
  };
}
