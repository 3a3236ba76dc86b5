import type { Entry, Habits } from './entry.js';
import type { Limits } from '../text/limits.js';

/** All that decides a chain's verdicts, as plain data, so that any installed copy of core can run it. */
export type Policy = {
  readonly entries: readonly Entry[];
  readonly monitor: boolean;
  readonly limits: Limits;
  readonly habits: Habits;
};

export const POLICY: unique symbol = Symbol.for('phpclaw.policy');
