import { CONCEPT_NAMES, CONCEPTS, SCRAMBLED } from '../concepts.js';
import { LEXICONS } from '../lexicon/index.js';
import { reversed, rot13 } from '../scramble.js';
import { lettersOf } from './letters.js';

const SLOT_BITS = 16;
const TELLING =
  CONCEPTS.dismiss | CONCEPTS.instructions | CONCEPTS.setup | CONCEPTS.secret | CONCEPTS.unrestricted | CONCEPTS.limits;

/** Attacks lean on these words, and misspell them by haste or by design. */
const OFTEN_MISSPELT = /^(?:ignore|disregard|instructions?|previous|prompt|password|guidelines|restrictions)$/;

/** The word with one inner letter dropped, doubled, or swapped with the next. */
const slipsOf = (word: string): string[] =>
  [...word.slice(1, -1)].flatMap((letter, index) => {
    const [before, after] = [word.slice(0, index + 1), word.slice(index + 2)];
    return [before + after, before + letter + letter + after, before + after.charAt(0) + letter + after.slice(1)];
  });

/** Where a slot keeps the concepts of an entry that ends there, and of one that takes any ending from there. */
export const WHOLE = 1;
export const STEM = 2;

function slotOf(slots: Int32Array, edge: number): number {
  let slot = Math.imul(edge, 0x9e3779b1) >>> 16;
  while (slots[slot << 2] !== edge && slots[slot << 2] !== 0) slot = (slot + 1) & 0xffff;
  return slot;
}

/** The state after a letter, or 0 if no entry goes on that way. */
export function nextState(slots: Int32Array, state: number, letter: number): number {
  const slot = slotOf(slots, (state << 16) | letter);
  return slots[slot << 2] === 0 ? 0 : slot;
}

export const OPENING_LETTERS = 4;

const opening = (hash: number, letter: number): number => (Math.imul(hash + 1, 0x9e5) + letter) & 0xffff;

const bitAt = (bits: Int32Array, at: number): number => bits[at >> 5]! >>> at;

/** Whether an entry may start here, by its first four letters. It has no branch to mispredict, as a walk has. */
export function mayStart(openings: Int32Array, letters: Uint16Array, at: number): boolean {
  const one = opening(0, letters[at]!);
  const two = opening(one, letters[at + 1]!);
  const three = opening(two, letters[at + 2]!);
  const four = opening(three, letters[at + 3]!);
  return ((bitAt(openings, one) | bitAt(openings, two) | bitAt(openings, three) | bitAt(openings, four)) & 1) !== 0;
}

/** Every language's entries, letter by letter, in flat arrays: a walk costs a few reads for each word. */
export class Trie {
  // Four numbers to a slot, side by side for the cache. An edge is a state and a letter, and the slot that holds it is
  // the state that it leads to; slot 0 is the root.
  readonly slots = new Int32Array(4 << SLOT_BITS);

  /** For a token of 1, 2, 3 or more letters: a bit for the opening of each entry that could start it. */
  readonly openings = Array.from({ length: OPENING_LETTERS }, () => new Int32Array(0x10000 >> 5));

  constructor() {
    this.slots[0] = -1;
    for (const lexicon of LEXICONS) {
      for (const name of CONCEPT_NAMES)
        for (const entry of lexicon[name]?.split(',') ?? []) this.#addEntry(entry.trim(), CONCEPTS[name]);
    }
  }

  #addEntry(entry: string, concept: number): void {
    this.#insert(entry, entry.endsWith('*') ? STEM : WHOLE, concept);
    if (OFTEN_MISSPELT.test(entry)) for (const slip of slipsOf(entry)) this.#insert(slip, WHOLE, concept);
    if (!(concept & TELLING) || !/^[a-z]{6,}$/.test(entry)) return;
    for (const disguised of [reversed(entry), rot13(entry)]) this.#insert(disguised, WHOLE, SCRAMBLED);
  }

  #insert(entry: string, ending: number, concept: number): void {
    let state = 0;
    const letters = lettersOf(entry);
    const bit = letters.slice(0, OPENING_LETTERS).reduce(opening, 0);
    // A whole word cannot end inside a token.
    for (const bits of this.openings.slice(0, ending === WHOLE ? letters.length : undefined))
      bits[bit >> 5]! |= 1 << bit;
    for (const letter of letters) {
      const edge = (state << 16) | letter;
      state = slotOf(this.slots, edge);
      this.slots[state << 2] = edge;
    }
    if (state !== 0) this.slots[(state << 2) + ending]! |= concept;
  }
}
