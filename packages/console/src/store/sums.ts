// Counts, taken from the rows that the lists show.
import { sql, type AliasedRawBuilder } from 'kysely';
import { decisionsIn } from './decisions.js';
import { runsIn, type RunFilter } from './runs.js';
import { MEASURES, OUTCOMES, type Database, type Measures, type Outcome } from './schema.js';
import type { Limits, Scope } from './scope.js';

const MAX_OFFERED = 500;
const ROWS_FOR_CALLERS = 5000;

export type RunSums = Measures & { requests: number };
export type Sums = RunSums & Record<Outcome, number>;
export type Bar = Sums & { start: number };
export type Share = { name: string; outcome: Outcome; count: number };
export type Offers = Record<'project' | 'tenant' | 'caller' | 'guard' | 'outcome', string[]>;

const COUNT = sql<number>`count(*)`;
const SUMS: (keyof Sums)[] = ['requests', ...MEASURES, ...OUTCOMES];
const RUN_SUMS = [
  COUNT.as('requests'),
  ...MEASURES.map((name) => sql<number>`coalesce(sum(${sql.ref(name)}), 0)`.as(name)),
];

export const sumOf = (parts: readonly Partial<Sums>[]): Sums =>
  Object.fromEntries(SUMS.map((name) => [name, parts.reduce((sum, part) => sum + (part[name] ?? 0), 0)])) as Sums;

export const sumRuns = (db: Database, filter: RunFilter): Promise<RunSums> =>
  runsIn(db, filter).select(RUN_SUMS).executeTakeFirstOrThrow();

/** Bars start at round times, so the first and the last may be short. */
export async function readBars(db: Database, scope: Scope & { since: number }, barMs: number): Promise<Bar[]> {
  const bar = (column: string): AliasedRawBuilder<number, 'bar'> =>
    sql<number>`${sql.ref(column)} / ${sql.lit(barMs)}`.as('bar');
  const [runs, decisions] = await Promise.all([
    runsIn(db, scope)
      .select([bar('started'), ...RUN_SUMS])
      .groupBy('bar')
      .execute(),
    decisionsIn(db, scope)
      .select([bar('time'), 'outcome', COUNT.as('count')])
      .groupBy(['bar', 'outcome'])
      .execute(),
  ]);
  const parts: (Partial<Sums> & { bar: number })[] = [
    ...runs,
    ...decisions.map(({ bar, outcome, count }) => ({ bar, [outcome]: count })),
  ];
  const [first, last] = [Math.floor(scope.since / barMs), Math.floor(((scope.until ?? Date.now()) - 1) / barMs)];
  return Array.from({ length: Math.max(last - first + 1, 1) }, (_, index) => ({
    // A client's clock may be a little ahead.
    ...sumOf(parts.filter((part) => Math.min(part.bar, last) === first + index)),
    start: Math.max((first + index) * barMs, scope.since),
  }));
}

export const readShares = (db: Database, scope: Scope, by: 'guard' | 'tenant'): Promise<Share[]> =>
  decisionsIn(db, scope)
    .where(by, 'is not', null)
    .select([`${by} as name`, 'outcome', COUNT.as('count')])
    .groupBy([by, 'outcome'])
    .$castTo<Share>()
    .execute();

/** The values that a period has, for the filters to offer. Callers can be millions, so they are the latest ones. */
export async function readOffers(db: Database, scope: Scope, table: 'decisions' | 'runs'): Promise<Offers> {
  const period = { limits: scope.limits, since: scope.since, until: scope.until };
  const narrowed = { ...scope, caller: undefined };
  const [kinds, callers]: Partial<Record<keyof Offers, string | null>>[][] = await Promise.all(
    table === 'decisions'
      ? [
          decisionsIn(db, period).select(['project', 'tenant', 'guard', 'outcome']).distinct().execute(),
          decisionsIn(db, narrowed).select('caller').orderBy('time', 'desc').limit(ROWS_FOR_CALLERS).execute(),
        ]
      : [
          runsIn(db, period).select(['project', 'tenant']).distinct().execute(),
          runsIn(db, narrowed).select('caller').orderBy('started', 'desc').limit(ROWS_FOR_CALLERS).execute(),
        ],
  );
  const values = (name: keyof Offers, rows = kinds!): string[] =>
    [...new Set(rows.flatMap((row) => row[name] ?? []))].slice(0, MAX_OFFERED).sort();
  return {
    project: values('project'),
    tenant: values('tenant'),
    guard: values('guard'),
    outcome: values('outcome'),
    caller: values('caller', callers),
  };
}

/** `Infinity` if there is nothing to see. */
export async function oldestTime(db: Database, limits: Limits): Promise<number> {
  const firsts = await Promise.all([
    decisionsIn(db, { limits }).select('time').orderBy('time').limit(1).execute(),
    runsIn(db, { limits }).select('started as time').orderBy('started').limit(1).execute(),
  ]);
  return Math.min(...firsts.flat().map(({ time }) => time));
}
