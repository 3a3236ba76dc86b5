import { checkOptions, GuardException, HookRegistry, type Guard, type ScanContext } from '@phpclaw/core';
import { callerKey } from './caller-key.js';
import { WindowCounters } from './window-counters.js';

export type RateLimitOptions = {
  /** 60 by default. */
  maxRequests?: number;
  /** 60 by default. */
  windowSeconds?: number;
  /** Names the caller. When it gives nothing, `context.callerId` does, or else all callers share `cli`. */
  callerIdResolver?: (context: ScanContext) => string | undefined;
  /** The most callers that are remembered. 100,000 by default. */
  maxCallers?: number;
};

/**
 * Blocks a caller who is over the limit of a fixed window. Blocked calls count too.
 * @example new RateLimitGuard({ maxRequests: 30, windowSeconds: 60 })
 */
export class RateLimitGuard implements Guard {
  readonly oncePerRequest = true;
  readonly #maxRequests: number;
  readonly #windowSeconds: number;
  readonly #resolver: RateLimitOptions['callerIdResolver'];
  readonly #counters: WindowCounters;

  constructor(options: RateLimitOptions = {}) {
    checkOptions('RateLimitGuard', options, {
      maxRequests: 'a positive integer',
      windowSeconds: 'a positive number',
      callerIdResolver: 'a function',
      maxCallers: 'a positive integer',
    });
    this.#maxRequests = options.maxRequests ?? 60;
    this.#windowSeconds = options.windowSeconds ?? 60;
    this.#resolver = options.callerIdResolver;
    this.#counters = new WindowCounters(this.#windowSeconds * 1000, options.maxCallers ?? 100_000);
  }

  scan(_message: string, context: ScanContext = {}): void {
    const caller: unknown = this.#resolver?.(context) ?? context.callerId ?? 'cli';
    if (typeof caller !== 'string') {
      throw new TypeError(
        `A caller id must be a string, but got ${typeof caller}. Check callerId and callerIdResolver.`,
      );
    }
    const now = Date.now();
    const { count, endsAt } = this.#counters.count(callerKey(caller), now);
    if (count <= this.#maxRequests) return;

    const [max_requests, window_seconds] = [this.#maxRequests, this.#windowSeconds];
    (context.emit ?? HookRegistry.fire)('guard.rate_limit_exceeded', {
      caller_id: caller,
      count,
      max_requests,
      window_seconds,
    });
    throw new GuardException(`Rate limit exceeded: maximum ${max_requests} requests per ${window_seconds} seconds.`, {
      guardClass: this.constructor,
      code: 'rate_limited',
      retryAfterSeconds: Math.ceil((endsAt - now) / 1000),
    });
  }
}
