import { checkOptions, ConfigError, GuardException, HookRegistry, type Guard, type ScanContext } from '@phpclaw/core';
import { Counters } from './counters.js';

export type RateLimitOptions = {
  /** Requests allowed per caller and window. Defaults to 60. */
  maxRequests?: number;
  /** Defaults to 60. */
  windowSeconds?: number;
  /** Names the caller, in place of `context.callerId`. */
  callerIdResolver?: (context: ScanContext) => string;
  /** How many callers are remembered at once. Defaults to 100,000. */
  maxCallers?: number;
};

// A Map throws past 2^24 slots, and deleted entries hold theirs for a while.
const MOST_CALLERS = 8_000_000;

/**
 * Blocks a caller who sends too many requests in a fixed window.
 * @example new RateLimitGuard({ maxRequests: 30, windowSeconds: 60 })
 */
export class RateLimitGuard implements Guard {
  readonly oncePerRequest = true;
  readonly #maxRequests: number;
  readonly #windowSeconds: number;
  readonly #resolver: RateLimitOptions['callerIdResolver'];
  readonly #counters: Counters;

  constructor(options: RateLimitOptions = {}) {
    checkOptions('RateLimitGuard', options, {
      maxRequests: 'a positive integer',
      windowSeconds: 'a positive number',
      callerIdResolver: 'a function',
      maxCallers: 'a positive integer',
    });
    const { maxRequests = 60, windowSeconds = 60, maxCallers = 100_000, callerIdResolver } = options;
    if (maxCallers > MOST_CALLERS) {
      throw new ConfigError(`The RateLimitGuard option "maxCallers" must be at most ${MOST_CALLERS}.`);
    }
    this.#maxRequests = maxRequests;
    this.#windowSeconds = windowSeconds;
    this.#resolver = callerIdResolver;
    this.#counters = new Counters({ maxRequests, windowMs: windowSeconds * 1000, maxCallers });
  }

  scan(_message: string, context: ScanContext = {}): void {
    const callerId = this.#callerOf(context);
    const { count, remainingMs } = this.#counters.hit(callerId);
    if (count <= this.#maxRequests) return;
    (context.emit ?? HookRegistry.fire)('guard.rate_limit_exceeded', {
      caller_id: callerId,
      count,
      max_requests: this.#maxRequests,
      window_seconds: this.#windowSeconds,
    });
    throw new GuardException(
      `Rate limit exceeded: maximum ${this.#maxRequests} requests per ${this.#windowSeconds} seconds.`,
      { guardClass: this.constructor, code: 'rate_limited', retryAfterSeconds: Math.ceil(remainingMs / 1000) },
    );
  }

  #callerOf(context: ScanContext): string {
    const callerId: unknown = this.#resolver ? this.#resolver(context) : (context.callerId ?? 'cli');
    if (typeof callerId === 'string') return callerId;
    const got = callerId instanceof Promise ? 'a promise' : callerId === null ? 'null' : typeof callerId;
    throw new ConfigError(
      this.#resolver
        ? `The callerIdResolver of RateLimitGuard returned ${got}. Return a string, synchronously, for every request.`
        : `RateLimitGuard got a callerId of type ${got}. Pass a string.`,
    );
  }
}
