export type Window = { count: number; endsAt: number };

/**
 * A fixed window for each caller, in bounded memory and with no timer. Callers live in two generations: a call moves
 * its caller to the newer, and the older is dropped whole once it has expired or the newer is full.
 */
export class WindowCounters {
  #newer = new Map<string, Window>();
  #older = new Map<string, Window>();
  #turnsAt = -Infinity;

  constructor(
    private readonly windowMs: number,
    private readonly maxCallers: number,
  ) {}

  count(caller: string, now: number): Window {
    if (now >= this.#turnsAt) this.#turn(now);
    let window = this.#newer.get(caller);
    if (!window) {
      window = this.#older.get(caller) ?? { count: 0, endsAt: -Infinity };
      if (this.#newer.size >= this.maxCallers / 2) this.#turn(now);
      this.#newer.set(caller, window);
    }
    if (now >= window.endsAt) Object.assign(window, { count: 0, endsAt: now + this.windowMs });
    window.count++;
    return window;
  }

  #turn(now: number): void {
    this.#older = this.#newer;
    this.#newer = new Map();
    this.#turnsAt = now + this.windowMs;
  }
}
