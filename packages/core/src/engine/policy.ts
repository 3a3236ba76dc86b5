import type { Entry, Habits } from './entry.js';
import type { Limits } from '../text/limits.js';

/** All that decides a chain's verdicts, as plain data. */
export type Policy = {
  readonly entries: readonly Entry[];
  readonly monitor: boolean;
  readonly limits: Limits;
  readonly habits: Habits;
};
