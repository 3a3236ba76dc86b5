import { CONCEPT_NAMES, CONCEPTS, SCRAMBLED } from '../concepts.js';
import { LEXICONS } from '../lexicon/index.js';
import { reversed, rot13 } from '../scramble.js';
import { lettersOf } from './letters.js';

const SLOT_BITS = 16;
const TELLING =
  CONCEPTS.dismiss | CONCEPTS.instructions | CONCEPTS.setup | CONCEPTS.secret | CONCEPTS.unrestricted | CONCEPTS.limits;

/** Every language's entries, letter by letter, in flat arrays: a walk costs a few reads for each word. */
export class Trie {
  /** For each state, the concepts of an entry that ends there, and of one that takes any ending from there. */
  readonly whole = new Int32Array(1 << SLOT_BITS);
  readonly stem = new Int32Array(1 << SLOT_BITS);
  // An edge is a state and a letter. The slot that holds it is the state that it leads to; slot 0 is the root.
  readonly #edges = new Int32Array(1 << SLOT_BITS);

  constructor() {
    this.#edges[0] = -1;
    for (const lexicon of LEXICONS) {
      for (const name of CONCEPT_NAMES)
        for (const entry of lexicon[name]?.split(',') ?? []) this.#addEntry(entry.trim(), CONCEPTS[name]);
    }
  }

  /** The state after a letter, or 0 if no entry goes on that way. */
  next(state: number, letter: number): number {
    const slot = this.#slotOf((state << 16) | letter);
    return this.#edges[slot] === 0 ? 0 : slot;
  }

  #slotOf(edge: number): number {
    const edges = this.#edges;
    let slot = Math.imul(edge, 0x9e3779b1) >>> (32 - SLOT_BITS);
    while (edges[slot] !== edge && edges[slot] !== 0) slot = (slot + 1) & ((1 << SLOT_BITS) - 1);
    return slot;
  }

  #addEntry(entry: string, concept: number): void {
    this.#insert(entry, entry.endsWith('*') ? this.stem : this.whole, concept);
    if (!(concept & TELLING) || !/^[a-z]{6,}$/.test(entry)) return;
    for (const disguised of [reversed(entry), rot13(entry)]) this.#insert(disguised, this.whole, SCRAMBLED);
  }

  #insert(entry: string, concepts: Int32Array, concept: number): void {
    let state = 0;
    for (const letter of lettersOf(entry)) {
      const edge = (state << 16) | letter;
      state = this.#slotOf(edge);
      this.#edges[state] = edge;
    }
    if (state !== 0) concepts[state]! |= concept;
  }
}
