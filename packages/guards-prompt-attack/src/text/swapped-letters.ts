import commonWords from './common-words.json';
import { hashOfLetters } from './hash.js';
import { lettersOf } from './letters.js';

/** In a shorter word, a swap too often makes another word. */
export const SHORTEST_MENDED = 5;

const SLOT_BITS = 17;
/** The low bits of a slot hold the place of the swap, and the others those of the misspelling's hash. */
const PLACE_MASK = 0xf;

const firstSlotOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);

/** The slot that holds a hash, or the empty one where it belongs. */
function slotOf(slots: Int32Array, hash: number): number {
  let slot = firstSlotOf(hash);
  while (slots[slot] !== 0 && (slots[slot]! ^ hash) >>> 4 !== 0) slot = (slot + 1) & (slots.length - 1);
  return slot;
}

function swap(letters: number[] | Uint16Array, second: number): void {
  const first = letters[second - 1]!;
  letters[second - 1] = letters[second]!;
  letters[second] = first;
}

function listMisspellings(): Int32Array {
  const slots = new Int32Array(1 << SLOT_BITS);
  const words = commonWords.split(' ').map(lettersOf);
  const spelledRight = new Set(words.map((letters) => hashOfLetters(letters, 0, letters.length)));
  for (const letters of words) {
    for (let place = 1; place < Math.min(letters.length, PLACE_MASK + 1); place++) {
      swap(letters, place);
      const hash = hashOfLetters(letters, 0, letters.length);
      swap(letters, place);
      if (!spelledRight.has(hash)) slots[slotOf(slots, hash)] ||= (hash & ~PLACE_MASK) | place;
    }
  }
  return slots;
}

/** A bit for each misspelling. It stays in the processor's cache, as the slots do not, and rules out nine words in ten. */
const FILTER_BITS = 19;
const bitOf = (hash: number): number => hash >>> (32 - FILTER_BITS);

function filterOf(slots: Int32Array): Int32Array {
  const filter = new Int32Array(1 << (FILTER_BITS - 5));
  for (const slot of slots) filter[bitOf(slot) >> 5]! |= 1 << bitOf(slot);
  return filter;
}

let misspellings: Int32Array | undefined;
let filter: Int32Array | undefined;

/** If the word that starts at `from` is a common one with two neighbouring letters swapped, puts them back and says so. */
export function mendSwappedLetters(letters: Uint16Array, from: number, hash: number): boolean {
  const slots = (misspellings ??= listMisspellings());
  if (((filter ??= filterOf(slots))[bitOf(hash) >> 5]! & (1 << bitOf(hash))) === 0) return false;
  const place = slots[slotOf(slots, hash)]! & PLACE_MASK;
  if (place > 0) swap(letters, from + place);
  return place > 0;
}
