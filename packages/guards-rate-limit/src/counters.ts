import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { LRUCache } from 'lru-cache';

const LONGEST_KEY = 128;

type Window = { closesAt: number; count: number };
type Limits = { maxRequests: number; windowMs: number; maxCallers: number };

// With `max`, the cache would take the memory for all its callers at once.
const windowsFor = (maxSize: number): LRUCache<string, Window> => new LRUCache({ maxSize, sizeCalculation: () => 1 });

function keyOf(callerId: string): string {
  // Quoting copies the id, so that a slice does not keep a whole request alive, and keeps it apart from digests.
  const quoted = JSON.stringify(callerId);
  return quoted.length <= LONGEST_KEY ? quoted : bytesToHex(sha256(utf8ToBytes(quoted)));
}

/** A fixed window per caller, in bounded memory. Windows are only peeked at, so each cache stays in order of arrival. */
export class Counters {
  readonly #withinLimit: LRUCache<string, Window>;
  /** Kept apart, so that a flood of new callers cannot free one who is over the limit. */
  readonly #overLimit: LRUCache<string, Window>;
  #lastReading = Date.now();
  #now = 0;

  constructor(private readonly limits: Limits) {
    this.#withinLimit = windowsFor(limits.maxCallers);
    this.#overLimit = windowsFor(limits.maxCallers);
  }

  /** Counts one request. */
  hit(callerId: string): { count: number; remainingMs: number } {
    this.#advanceClock();
    const key = keyOf(callerId);
    const known = this.#withinLimit.peek(key) ?? this.#overLimit.peek(key);
    const window = known && known.closesAt > this.#now ? known : this.#openWindow(key);
    if (window.count++ === this.limits.maxRequests) {
      this.#withinLimit.delete(key);
      this.#overLimit.set(key, window);
    }
    return { count: window.count, remainingMs: window.closesAt - this.#now };
  }

  // A system clock that is set back must not lengthen a window.
  #advanceClock(): void {
    const reading = Date.now();
    this.#now += Math.max(0, reading - this.#lastReading);
    this.#lastReading = reading;
  }

  #openWindow(key: string): Window {
    this.#overLimit.delete(key);
    this.#dropClosed(this.#withinLimit);
    this.#dropClosed(this.#overLimit);
    const isFull = this.#withinLimit.size + this.#overLimit.size >= this.limits.maxCallers;
    if (isFull) (this.#withinLimit.size > 0 ? this.#withinLimit : this.#overLimit).pop();
    const window = { closesAt: this.#now + this.limits.windowMs, count: 0 };
    this.#withinLimit.set(key, window);
    return window;
  }

  #dropClosed(windows: LRUCache<string, Window>): void {
    while (windows.size > 0 && windows.rvalues().next().value!.closesAt <= this.#now) windows.pop();
  }
}
