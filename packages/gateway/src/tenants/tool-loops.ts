import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Identity } from '../http/identity.js';
import type { SharedState } from '../shared-state.js';
import { callerKey } from './rate-limit.js';

const WAITS_FOR_TOOLS_SECONDS = 900;

/**
 * Lets a tool loop count once, whichever instances its steps reach. Each reply with tool calls earns its caller one
 * uncounted request that ends in a result. If the count cannot be reached, the rate limit decides.
 */
export class ToolLoops {
  readonly #expected: RateLimiterAbstract;

  constructor(state: SharedState) {
    this.#expected = state.counter('steps', WAITS_FOR_TOOLS_SECONDS);
  }

  expectStep(identity: Identity): void {
    if (identity.callerId !== undefined) this.#expected.penalty(callerKey(identity)).catch(() => {});
  }

  /** Call it for a request that ends in a result. */
  async takeStep(identity: Identity): Promise<boolean> {
    if (identity.callerId === undefined) return false;
    return this.#take(callerKey(identity)).catch(() => false);
  }

  async #take(key: string): Promise<boolean> {
    const { consumedPoints: left } = await this.#expected.reward(key);
    // The next one then has its whole time.
    if (left <= 0) await this.#expected.delete(key);
    return left >= 0;
  }
}
