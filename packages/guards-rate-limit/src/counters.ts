import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const LONGEST_KEY = 128;

type Window = { key: string; closesAt: number; count: number; next?: Window };

// A Map keeps order too, but V8 rescans its deleted slots each time the oldest key is asked for.
class Queue {
  first: Window | undefined;
  #last: Window | undefined;

  push(window: Window): void {
    window.next = undefined;
    if (this.first) this.#last!.next = window;
    else this.first = window;
    this.#last = window;
  }

  shift(): Window | undefined {
    const window = this.first;
    this.first = window?.next;
    return window;
  }
}

function keyOf(callerId: string): string {
  // Quoting copies the id, so that a slice does not keep a whole request alive, and keeps it apart from digests.
  const quoted = JSON.stringify(callerId);
  return quoted.length <= LONGEST_KEY ? quoted : bytesToHex(sha256(utf8ToBytes(quoted)));
}

/** A fixed window per caller, in bounded memory. Windows are equally long, so they close in the order they opened. */
export class Counters {
  readonly #windows = new Map<string, Window>();
  readonly #open = new Queue();
  /** Callers whom eviction passed over, because they are over the limit. */
  readonly #spared = new Queue();
  readonly #limits: { maxRequests: number; windowMs: number; maxCallers: number };
  #lastReading = Date.now();
  #now = 0;

  constructor(limits: { maxRequests: number; windowMs: number; maxCallers: number }) {
    this.#limits = limits;
  }

  /** Counts one request. */
  hit(callerId: string): { count: number; remainingMs: number } {
    this.#advanceClock();
    this.#expire(this.#spared);
    this.#expire(this.#open);
    const key = keyOf(callerId);
    const window = this.#windows.get(key) ?? this.#openWindow(key);
    return { count: ++window.count, remainingMs: window.closesAt - this.#now };
  }

  // A system clock that is set back must not lengthen a window.
  #advanceClock(): void {
    const reading = Date.now();
    this.#now += Math.max(0, reading - this.#lastReading);
    this.#lastReading = reading;
  }

  #expire(queue: Queue): void {
    while (queue.first && queue.first.closesAt <= this.#now) this.#windows.delete(queue.shift()!.key);
  }

  #openWindow(key: string): Window {
    if (this.#windows.size >= this.#limits.maxCallers) this.#evict();
    const window = { key, closesAt: this.#now + this.#limits.windowMs, count: 0, next: undefined };
    this.#windows.set(key, window);
    this.#open.push(window);
    return window;
  }

  #evict(): void {
    while (this.#open.first && this.#open.first.count > this.#limits.maxRequests) {
      this.#spared.push(this.#open.shift()!);
    }
    this.#windows.delete((this.#open.shift() ?? this.#spared.shift())!.key);
  }
}
