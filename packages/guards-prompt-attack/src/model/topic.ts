import { MAX_TOKENS, type Sentence } from '../text/sentence.js';

// A planted instruction seldom shares its words with the text around it, while a manual that sounds like one does.
const SHORTEST_WORD = 5;
const FOR_EACH_WORD = 0.4;
const FOR_SHARED_WORD = 1.6;
const USUAL = 0.6;
const MOST_TAKEN = 1.5;
export const MOST_ADDED = 2.4;

/** How many words are read on either side, and how many it takes to know a topic. */
export const REACH = 256;
const ENOUGH = 30;
/** The share of recurring words in a text that keeps to one topic. */
const FOCUSED = 1 / 3;
/** A passage that is said twice shares all of its words, which shows nothing. */
const REPEATED = 0.8;

// Holds a window of two sentences, the reach on both sides, and the sentence that passes the reach.
const RING = 2 ** Math.ceil(Math.log2(2 * REACH + 3 * MAX_TOKENS));
const counts = new Uint16Array(0x10000);

/** The stems of a text's longer words, as far as it has been read. */
export class Topic {
  size = 0;
  readonly #words: number[] = [];

  add({ tokenCount, ends, stems }: Sentence): void {
    let { size } = this;
    const words = this.#words;
    for (let token = 0, from = 0; token < tokenCount; from = ends[token++]!) {
      words[size & (RING - 1)] = stems[token]! >>> 16;
      size += Number(ends[token]! - from >= SHORTEST_WORD);
    }
    this.size = size;
  }

  /** What to add to the logit of the passage that holds these words. */
  strangeness(from: number, to: number): number {
    const wordAt = (at: number): number => this.#words[at & (RING - 1)]!;
    const [first, last] = [Math.max(0, from - REACH), Math.min(this.size, to + REACH)];
    const around = last - first - (to - from);
    let recurring = 0;
    for (let at = first; at < last; at++) {
      if (at >= from && at < to) continue;
      const count = ++counts[wordAt(at)]!;
      recurring += count === 2 ? 2 : Number(count > 2);
    }
    const own = new Set<number>();
    for (let at = from; at < to; at++) own.add(wordAt(at));
    let shared = 0;
    for (const word of own) shared += Number(counts[word]! > 0);
    for (let at = first; at < last; at++) counts[wordAt(at)] = 0;

    if (around === 0 || own.size === 0 || (own.size > 2 && shared > own.size * REPEATED)) return 0;
    // In a list of unrelated items every word is new.
    const focus = Math.min(1, recurring / around / FOCUSED);
    const change = FOR_EACH_WORD * own.size * focus - FOR_SHARED_WORD * shared - USUAL;
    return Math.min(1, around / ENOUGH) * Math.max(-MOST_TAKEN, Math.min(MOST_ADDED, change));
  }
}
