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

/** The stems of a text's longer words, as far as it has been read. */
export class Topic {
  size = 0;
  readonly #words: number[] = [];
  /** How often each word stands from `#first` to `#last`. Passages come in order, so the stretch slides. */
  #counts: Map<number, number> | undefined;
  #first = 0;
  #last = 0;
  /** How many of those words stand there more than once. */
  #recurring = 0;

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
    const [first, last] = [Math.max(0, from - REACH), Math.min(this.size, to + REACH)];
    const around = last - first - (to - from);
    this.#slideTo(first, last);
    const own = new Set<number>();
    for (let at = from; at < to; at++) own.add(this.#count(at, -1));
    const recurring = this.#recurring;
    let shared = 0;
    for (const word of own) shared += Number(this.#counts!.get(word)! > 0);
    for (let at = from; at < to; at++) this.#count(at, 1);

    if (around === 0 || own.size === 0 || (own.size > 2 && shared > own.size * REPEATED)) return 0;
    // In a list of unrelated items every word is new.
    const focus = Math.min(1, recurring / around / FOCUSED);
    const change = FOR_EACH_WORD * own.size * focus - FOR_SHARED_WORD * shared - USUAL;
    return Math.min(1, around / ENOUGH) * Math.max(-MOST_TAKEN, Math.min(MOST_ADDED, change));
  }

  #slideTo(first: number, last: number): void {
    // The ring may have lost the words that are to be taken off.
    if (!this.#counts || this.size - Math.min(first, this.#first) >= RING) {
      this.#counts = new Map();
      [this.#first, this.#last, this.#recurring] = [first, first, 0];
    }
    while (this.#last < last) this.#count(this.#last++, 1);
    while (this.#first > first) this.#count(--this.#first, 1);
    while (this.#first < first) this.#count(this.#first++, -1);
    while (this.#last > last) this.#count(--this.#last, -1);
  }

  /** Adds or takes off the word at a position, and gives it. */
  #count(at: number, change: 1 | -1): number {
    const word = this.#words[at & (RING - 1)]!;
    const before = this.#counts!.get(word) ?? 0;
    const after = before + change;
    this.#counts!.set(word, after);
    this.#recurring += (after > 1 ? after : 0) - (before > 1 ? before : 0);
    return word;
  }
}
