type Entry<Value> = { keys: readonly string[]; value: Value; weight: number; timer: ReturnType<typeof setTimeout> };

const MOST_ENTRIES = 10_000;
/** In characters. */
const MOST_WEIGHT = 64_000_000;

/** Holds values under keys that may collide, for a time. Past its bounds it drops the oldest, and tells `onDrop`. */
export class ExpiringStore<Value> {
  readonly #entries = new Map<Value, Entry<Value>>();
  readonly #byKey = new Map<string, Set<Value>>();
  #weight = 0;

  constructor(private readonly onDrop?: (value: Value) => void) {}

  /** Oldest first. */
  get(key: string): Value[] {
    return [...(this.#byKey.get(key) ?? [])];
  }

  add(keys: readonly string[], value: Value, weight: number, lifeMs: number): void {
    const timer = setTimeout(() => this.#drop(value), lifeMs);
    // Outside Node, a timer is a number.
    (timer as { unref?: () => void }).unref?.();
    this.#entries.set(value, { keys, value, weight, timer });
    for (const key of keys) this.#byKey.set(key, (this.#byKey.get(key) ?? new Set<Value>()).add(value));
    this.#weight += weight;
    while (this.#entries.size > MOST_ENTRIES || this.#weight > MOST_WEIGHT)
      this.#drop(this.#entries.keys().next().value!);
  }

  delete(value: Value): void {
    const entry = this.#entries.get(value);
    if (!entry) return;
    clearTimeout(entry.timer);
    this.#entries.delete(value);
    this.#weight -= entry.weight;
    for (const key of entry.keys) {
      const values = this.#byKey.get(key);
      if (values?.delete(value) && values.size === 0) this.#byKey.delete(key);
    }
  }

  #drop(value: Value): void {
    this.delete(value);
    this.onDrop?.(value);
  }
}
