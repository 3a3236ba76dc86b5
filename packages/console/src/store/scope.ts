import { HOUR, MINUTE } from './write-events.js';

/** Each period of the page: its number of bars, the time in one bar, and the totals that it reads. */
export const RANGES = {
  '15m': { label: 'Last 15 minutes', bars: 15, barMs: MINUTE, step: MINUTE },
  '1h': { label: 'Last hour', bars: 60, barMs: MINUTE, step: MINUTE },
  '24h': { label: 'Last 24 hours', bars: 24, barMs: HOUR, step: HOUR },
  '7d': { label: 'Last 7 days', bars: 28, barMs: 6 * HOUR, step: HOUR },
  '30d': { label: 'Last 30 days', bars: 30, barMs: 24 * HOUR, step: HOUR },
  '1y': { label: 'Last year', bars: 53, barMs: 7 * 24 * HOUR, step: HOUR },
};

export type Range = keyof typeof RANGES;

/** What a screen is narrowed to. */
export type Scope = { range: Range; project?: string; tenant?: string };

export const PAGE_ROWS = 50;

/** The start of a period's first bar. */
export function startOf(range: Range): number {
  const { bars, barMs } = RANGES[range];
  return (Math.floor(Date.now() / barMs) - bars + 1) * barMs;
}
