import { ConfigError, GuardException } from '@phpclaw/core';
import type { Counters } from './counters.js';

/** `refused` is a store's own verdict, which may rest on more than the count. */
export type Hit = { count: number; remainingMs: number; refused?: boolean };

/** A limiter from `rate-limiter-flexible` is one as it is. */
type Store = {
  /** Resolves to allow. Rejects with `{ msBeforeNext }` to refuse, and with anything else when it is down. */
  consume(key: string): Promise<unknown>;
  readonly points?: number;
  readonly duration?: number;
  /** It spreads requests over the window by answering late. */
  readonly execEvenly?: boolean;
};

export type StoreOptions = {
  /** Counts across processes. */
  store?: Store;
  /** When the store fails or is slow: `block` (the default), `allow`, or count in this process (`local`). */
  onStoreError?: 'block' | 'allow' | 'local';
  /** Defaults to 1,000. */
  storeTimeoutMs?: number;
};

const ALLOWED: Hit = { count: 0, remainingMs: 0, refused: false };

type Refusal = { msBeforeNext: number; consumedPoints?: number };

const isRefusal = (answer: unknown): answer is Refusal =>
  typeof (answer as Refusal | undefined)?.msBeforeNext === 'number';

export class StoreCounter {
  #isDown = false;

  constructor(
    private readonly options: StoreOptions & { store: Store },
    private readonly local: Counters,
  ) {
    if (typeof options.store.consume !== 'function') {
      throw new ConfigError(
        'The RateLimitGuard option "store" needs consume(key), as a rate-limiter-flexible limiter has.',
      );
    }
  }

  async hit(callerId: string): Promise<Hit> {
    const { store, storeTimeoutMs = 1000, onStoreError = 'block' } = this.options;
    const patienceMs = storeTimeoutMs + (store.execEvenly ? 1000 * (store.duration ?? 0) : 0);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeUp = new Promise<undefined>((resolve) => (timer = setTimeout(() => resolve(undefined), patienceMs)));
    const hit = await Promise.race([this.#ask(callerId), timeUp]);
    clearTimeout(timer);
    if (!hit && !this.#isDown)
      console.warn(`phpclaw: The rate limit's store does not answer; onStoreError is "${onStoreError}".`);
    this.#isDown = !hit;
    if (hit) return hit;
    if (onStoreError !== 'block') return onStoreError === 'local' ? this.local.hit(callerId) : ALLOWED;
    throw new GuardException('The rate limit could not be checked, because its store does not answer.', {
      code: 'rate_limit_unavailable',
    });
  }

  async #ask(callerId: string): Promise<Hit | undefined> {
    try {
      await this.options.store.consume(callerId);
      return ALLOWED;
    } catch (refusal) {
      // A union of limiters rejects with one answer for each that refused or failed.
      const answers = [refusal, ...Object.values<unknown>((refusal ?? {}) as Record<string, unknown>)].filter(
        isRefusal,
      );
      const [longest] = answers.sort((a, b) => b.msBeforeNext - a.msBeforeNext);
      return (
        longest && { count: longest.consumedPoints ?? 0, remainingMs: Math.max(1, longest.msBeforeNext), refused: true }
      );
    }
  }
}
