import { BASE, foldingOf, SINGLE_UNITS } from './character-table.js';

/** A longer text would set too many of the slots for them to rule anything out. */
export const LONGEST_SKETCHED = 4000;

const MASK = 0x7fff;

// One table serves every text in turn: a slot is set when it holds the current stamp. A slot's index is the low five
// bits of three characters in a row.
const triples = new Uint8Array(MASK + 1);
const singles = new Uint8Array(0x100);
let stamp = 0;
let serial = 0;

const roll = (recent: number, unit: number): number => ((recent << 5) | (unit & 0x1f)) & MASK;

/** Notes which characters and triples the folded text would have, spaces aside, without building it. Gives its serial. */
export function sketch(original: string): number {
  if (stamp === 0xff) {
    triples.fill(0);
    singles.fill(0);
    stamp = 0;
  }
  // Locals, since the loop reads these for every unit.
  const mark = ++stamp;
  const singleUnits = SINGLE_UNITS;
  const tripleSlots = triples;
  const singleSlots = singles;
  const { length } = original;
  for (let index = 0, recent = 0; index < length; index++) {
    const unit = original.charCodeAt(index);
    const single = singleUnits[unit]!;
    // A space shifts by nothing. Skipping it with a branch would be mispredicted once a word.
    recent = ((recent << ((-single >>> 31) * 5)) | (single & 0x1f)) & 0x7fff;
    tripleSlots[recent] = mark;
    singleSlots[single & 0xff] = mark;
    if ((single | ((unit - 0x21) >>> 31)) === 0) recent = sketchRare(original, index, recent);
  }
  return ++serial;
}

function sketchRare(original: string, index: number, before: number): number {
  // The second half of a pair was read with the first.
  if (original.codePointAt(index - 1)! > 0xffff) return before;
  const codePoint = original.codePointAt(index)!;
  const { kind, text } = foldingOf(codePoint);
  let recent = before;
  for (const character of kind === BASE ? text || String.fromCodePoint(codePoint) : '') {
    triples[(recent = roll(recent, character.charCodeAt(0)))] = stamp;
    singles[character.charCodeAt(0) & 0xff] = stamp;
  }
  return recent;
}

export const isCurrent = (sketched: number): boolean => sketched === serial && serial > 0;

/** Whether the text last sketched may hold a word of ASCII without spaces. */
export function sketchHas(word: string): boolean {
  const mark = stamp;
  const { length } = word;
  for (let index = 0, recent = 0; index < length; index++) {
    const unit = word.charCodeAt(index);
    if (unit >= 0x80 || unit === 0x20) return true;
    recent = roll(recent, unit);
    if (index >= 2 ? triples[recent] !== mark : length < 3 && singles[unit] !== mark) return false;
  }
  return true;
}
