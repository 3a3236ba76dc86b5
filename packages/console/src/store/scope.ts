import { sql, type RawBuilder } from 'kysely';

/** What a person may see. A list that is missing allows all; what has no tenant is outside any list of tenants. */
export type Limits = { projects?: string[]; tenants?: string[] };
export const EVERYTHING: Limits = {};

/** What a screen is narrowed to, within its reader's limits. */
export type Scope = {
  limits: Limits;
  since?: number;
  until?: number;
  project?: string;
  tenant?: string;
  caller?: string;
};

export const PAGE_ROWS = 50;

export const allows = (list: string[] | undefined, name: string): boolean => list?.includes(name) ?? true;

/** Every read of stored traffic goes through this. `time` names the column that the period is about. */
export function within({ limits, since, until, ...chosen }: Scope, time: string = 'time'): RawBuilder<boolean> {
  const among = (column: string, values: string[]): RawBuilder<unknown> =>
    sql`${sql.ref(column)} in (${sql.join(values)})`;
  const conditions = [
    limits.projects && among('project', limits.projects),
    limits.tenants && among('tenant', limits.tenants),
    since && sql`${sql.ref(time)} >= ${since}`,
    until && sql`${sql.ref(time)} < ${until}`,
    ...(['project', 'tenant', 'caller'] as const).map(
      (column) => chosen[column] && among(column, [...new Set([chosen[column], chosen[column].trim()])]),
    ),
  ];
  return sql`(${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)})`;
}
