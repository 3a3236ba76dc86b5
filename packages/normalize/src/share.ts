/** Engines hash longer strings by length alone, which would make a map of many such texts quadratic. */
const MAX_KEY_LENGTH = 16_000;
const MAX_SHARED = 1024;
const MAX_SHARED_LONG = 4;

type Entry<T> = { text: string; result: T };

let sharing = false;
const inUse: { forget(): void }[] = [];

/** Work on a text whose result is reused inside `shareFolds`. */
export class Shared<T> {
  readonly #compute: (text: string) => T;
  #latest: Entry<T> | undefined;
  #earlier: Map<string, Entry<T>> | undefined;
  #earlierLong: Entry<T>[] | undefined;

  constructor(compute: (text: string) => T) {
    this.#compute = compute;
  }

  of(text: string): T {
    if (!sharing) return this.#compute(text);
    if (this.#latest?.text === text) return this.#latest.result;
    if (this.#latest) this.#remember(this.#latest);
    else inUse.push(this);
    const known =
      text.length > MAX_KEY_LENGTH ? this.#earlierLong?.find((entry) => entry.text === text) : this.#earlier?.get(text);
    return (this.#latest = known ?? { text, result: this.#compute(text) }).result;
  }

  forget(): void {
    this.#latest = this.#earlier = this.#earlierLong = undefined;
  }

  #remember(entry: Entry<T>): void {
    if (entry.text.length > MAX_KEY_LENGTH) {
      const kept = this.#earlierLong ?? [];
      if (!kept.includes(entry)) this.#earlierLong = [entry, ...kept.slice(0, MAX_SHARED_LONG - 1)];
      return;
    }
    if (!this.#earlier || this.#earlier.size >= MAX_SHARED) this.#earlier = new Map();
    this.#earlier.set(entry.text, entry);
  }
}

/**
 * Runs synchronous work in which the functions of this package reuse their result for a text they have just seen.
 * Nothing is kept afterwards.
 * @example shareFolds(() => guards.flatMap((guard) => guard.find(text)))
 */
export function shareFolds<T>(work: () => T): T {
  if (sharing) return work();
  sharing = true;
  try {
    return work();
  } finally {
    sharing = false;
    while (inUse.length > 0) inUse.pop()!.forget();
  }
}
