// The period, project, tenant and caller that a screen's address asks for.
import type { Scope } from '../store/scope.js';
import { oldestTime } from '../store/sums.js';
import type { Query } from './format.js';
import { oneOf, param, wholeNumber } from './request.js';
import type { Visit } from './rights.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const LATEST_TIME = Date.UTC(3000, 0);
const MOST_BARS = 60;
const BAR_LENGTHS = [MINUTE, HOUR, 6 * HOUR, DAY, 7 * DAY];

export const RANGES = {
  '15m': { label: 'Last 15 minutes', ms: 15 * MINUTE },
  '1h': { label: 'Last hour', ms: HOUR },
  '24h': { label: 'Last 24 hours', ms: DAY },
  '7d': { label: 'Last 7 days', ms: 7 * DAY },
  '30d': { label: 'Last 30 days', ms: 30 * DAY },
  '1y': { label: 'Last year', ms: 365 * DAY },
  all: { label: 'All that is stored', ms: Infinity },
};

type Range = keyof typeof RANGES;

/** `query` makes a link to another screen with the same scope. */
export type View = {
  scope: Scope & { since: number };
  query: Query & { range: string };
  barMs: number;
  isEmpty: boolean;
};

/** A `range` such as `1767139200000-1767142800000` is a period of its own, as a bar of a chart is. */
export function periodOf(range: string | undefined): { since: number; until?: number } | undefined {
  const [since, until] = (range?.split('-') ?? []).map(wholeNumber);
  return since && Math.max(since, until ?? 0) < LATEST_TIME ? { since, until } : undefined;
}

/** Without a period in its address, a screen opens on the last day, or on a shorter period that holds everything. */
export async function readView(c: Visit, usual?: Range): Promise<View> {
  const { limits } = c.var.person;
  const [now, oldest, asked] = [Date.now(), await oldestTime(c.var.db, limits), param(c, 'range')];
  const short = (['15m', '1h'] as const).find((name) => oldest >= now - RANGES[name].ms + MINUTE);
  const range = oneOf(Object.keys(RANGES) as Range[], asked) ?? usual ?? short ?? '24h';
  const own = periodOf(asked);
  const period = own ?? { since: range === 'all' ? Math.min(oldest, now) : now - RANGES[range].ms };
  const length = (own?.until ?? now) - period.since;
  const chosen = { project: param(c, 'project'), tenant: param(c, 'tenant'), caller: param(c, 'caller') };
  return {
    scope: { limits, ...period, ...chosen },
    query: { range: own ? asked! : range, ...chosen },
    barMs: BAR_LENGTHS.find((ms) => length <= MOST_BARS * ms) ?? Math.ceil(length / MOST_BARS),
    isEmpty: oldest === Infinity,
  };
}
