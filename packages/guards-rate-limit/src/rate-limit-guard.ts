import { checkOptions, ConfigError, GuardException, HookRegistry, type Guard, type ScanContext } from '@phpclaw/core';
import { Counters } from './counters.js';
import { StoreCounter, type Hit, type StoreOptions } from './store-counter.js';

export type RateLimitOptions = StoreOptions & {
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

/** What every `guard.*` event of a chain says. */
const decisionIn = ({ stage, tenant, requestId, toolName }: ScanContext): object => ({
  time: new Date().toISOString(),
  tenant,
  request_id: requestId,
  tool_name: toolName,
  stage,
  guard: 'RateLimitGuard',
  guard_key: 'rate_limit',
  rule: 'rate_limited',
});

/**
 * Blocks a caller who sends too many requests in a fixed window.
 * @example new RateLimitGuard({ maxRequests: 30, windowSeconds: 60 })
 */
export class RateLimitGuard implements Guard {
  readonly oncePerRequest = true;
  readonly #maxRequests: number;
  readonly #windowSeconds: number;
  readonly #resolver: RateLimitOptions['callerIdResolver'];
  readonly #counters: Counters | StoreCounter;

  constructor(options: RateLimitOptions = {}) {
    checkOptions('RateLimitGuard', options, {
      maxRequests: 'a positive integer',
      windowSeconds: 'a positive number',
      callerIdResolver: 'a function',
      maxCallers: 'a positive integer',
      store: 'an object',
      onStoreError: ['block', 'allow', 'local'],
      storeTimeoutMs: 'a positive integer',
    });
    const { store, maxCallers = 100_000, callerIdResolver } = options;
    const { maxRequests = store?.points ?? 60, windowSeconds = store?.duration ?? 60 } = options;
    if ((store?.points ?? maxRequests) !== maxRequests || (store?.duration ?? windowSeconds) !== windowSeconds) {
      throw new ConfigError(
        'With a store, its "points" and "duration" are the limit. Leave out maxRequests and windowSeconds.',
      );
    }
    if (maxCallers > MOST_CALLERS) {
      throw new ConfigError(`The RateLimitGuard option "maxCallers" must be at most ${MOST_CALLERS}.`);
    }
    this.#maxRequests = maxRequests;
    this.#windowSeconds = windowSeconds;
    this.#resolver = callerIdResolver;
    const local = new Counters({ maxRequests, windowMs: windowSeconds * 1000, maxCallers });
    this.#counters = store ? new StoreCounter({ ...options, store }, local) : local;
  }

  /** Synchronous, unless there is a store. */
  scan(_message: string, context: ScanContext = {}): void | Promise<void> {
    const callerId = this.#callerOf(context);
    const hit = this.#counters.hit(callerId);
    return hit instanceof Promise
      ? hit.then((counted) => this.#judge(counted, callerId, context))
      : this.#judge(hit, callerId, context);
  }

  #judge({ count, remainingMs, refused }: Hit, callerId: string, context: ScanContext): void {
    if (!(refused ?? count > this.#maxRequests)) return;
    (context.emit ?? HookRegistry.fire)('guard.rate_limit_exceeded', {
      ...(context.stage && decisionIn(context)),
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
    if (context.isCallerUnknown && !this.#resolver) {
      throw new ConfigError(
        'The rate limit cannot tell this request\'s sender from others, so one could lock out all. Give the adapter a "callerId" function. To limit all callers together, let it return a constant.',
      );
    }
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
