import { sql, type AliasedRawBuilder, type SelectQueryBuilder } from 'kysely';
import { MEASURES, OUTCOMES, type Database, type Measures, type Outcome, type Tables } from './schema.js';
import { RANGES, startOf, type Scope } from './scope.js';
import { noMeasures } from './write-events.js';

const TOP_TENANTS = 10;

export type Bar = Measures & { start: number };
export type Share = Record<Outcome, number> & { name: string };
export type Overview = { total: Measures; bars: Bar[]; guards: Share[]; tenants: Share[] };

const sums = <Name extends string>(names: readonly Name[]): AliasedRawBuilder<number, Name>[] =>
  names.map((name) => sql<number>`sum(${sql.ref(name)})`.as(name));

const MOST_DECISIONS = sql`sum(${sql.raw(OUTCOMES.join(' + '))}) desc`;

function totalsIn(db: Database, { range, project }: Scope): SelectQueryBuilder<Tables, 'totals', object> {
  return db
    .selectFrom('totals')
    .where('step', '=', RANGES[range].step)
    .where('bucket', '>=', startOf(range))
    .$if(Boolean(project), (query) => query.where('project', '=', project!));
}

export const readGuards = (db: Database, scope: Scope): Promise<Share[]> =>
  totalsIn(db, scope)
    .where('tenant', '=', scope.tenant ?? '')
    .where('guard', '<>', '')
    .select(['guard as name', ...sums(OUTCOMES)])
    .groupBy('guard')
    .orderBy(MOST_DECISIONS)
    .limit(100)
    .execute();

export async function readOverview(db: Database, scope: Scope): Promise<Overview> {
  const { bars: length, barMs } = RANGES[scope.range];
  const since = startOf(scope.range);
  const [buckets, guards, tenants] = await Promise.all([
    totalsIn(db, scope)
      .where('tenant', '=', scope.tenant ?? '')
      .select(['bucket', ...sums(MEASURES)])
      .groupBy('bucket')
      .execute(),
    readGuards(db, scope),
    totalsIn(db, scope)
      .where('tenant', scope.tenant ? '=' : '>', scope.tenant ?? '')
      .where('guard', '<>', '')
      .select(['tenant as name', ...sums(OUTCOMES)])
      .groupBy('tenant')
      .orderBy(MOST_DECISIONS)
      .limit(TOP_TENANTS)
      .execute(),
  ]);
  const total = noMeasures();
  const bars = Array.from({ length }, (_, index) => ({ ...noMeasures(), start: since + index * barMs }));
  for (const row of buckets) {
    // A client's clock may be a little ahead.
    const bar = bars[Math.floor((row.bucket - since) / barMs)] ?? bars.at(-1)!;
    for (const name of MEASURES) {
      bar[name] += row[name];
      total[name] += row[name];
    }
  }
  return { total, bars, guards, tenants };
}

export async function oldestEventTime(db: Database): Promise<number | undefined> {
  return (await db.selectFrom('events').select('time').orderBy('time').limit(1).executeTakeFirst())?.time;
}
