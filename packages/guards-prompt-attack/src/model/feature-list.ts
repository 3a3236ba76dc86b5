import { MAX_TOKENS } from '../text/sentence.js';

export const FEATURE_BITS = 20;

/** What a feature is about. Stored weights are tied to these numbers. */
export const KINDS = {
  word: 1,
  wordPair: 2,
  wordInData: 3,
  wordBeforeHit: 4,
  wordAfterHit: 5,
  hitPair: 6,
  phrase: 7,
  concepts: 8,
  conceptInData: 9,
  wordsOneApart: 10,
  distantHitPair: 11,
  cues: 12,
  pattern: 13,
} as const;

export function featureOf(kind: number, a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a ^ (a >>> 15), 0x85ebca6b) + b + Math.imul(kind, 0x27d4eb2f), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - FEATURE_BITS);
}

// Repeats are looked up by a feature's low bits. The entry holds its high bits and the number of the filling.
const LOW_BITS = 10;
const LOW_MASK = (1 << LOW_BITS) - 1;
const MOST_FILLINGS = 1 << 20;

/** A buffer of features, which is filled again for each clause. */
export class FeatureList {
  readonly features = new Int32Array(MAX_TOKENS * 12 + 2048);
  count = 0;
  /** How many of them, at the front, depend on the words themselves. */
  wordFeatures = 0;
  readonly #seen = new Int32Array(1 << LOW_BITS);
  #filling = 0;

  clear(): void {
    this.count = this.wordFeatures = 0;
    if (++this.#filling < MOST_FILLINGS) return;
    this.#seen.fill(0);
    this.#filling = 1;
  }

  add(kind: number, a: number, b: number): void {
    this.features[this.count++] = featureOf(kind, a, b);
  }

  /** Keeps the first of each feature among those from `from` on, so that repeating a word adds nothing. */
  dropRepeats(from: number): void {
    const { features, count } = this;
    const seen = this.#seen;
    const filling = this.#filling << LOW_BITS;
    let kept = from;
    for (let index = from; index < count; index++) {
      const feature = features[index]!;
      const entry = filling | (feature >>> LOW_BITS);
      features[kept] = feature;
      kept += Number(seen[feature & LOW_MASK] !== entry);
      seen[feature & LOW_MASK] = entry;
    }
    this.count = kept;
  }
}
