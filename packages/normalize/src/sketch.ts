import { BASE, foldingOf } from './character-table.js';

/** A longer text would set too many of the slots for them to rule anything out. */
export const LONGEST_SKETCHED = 4000;

const MASK = 0x7fff;
/** What may stand between the words of a phrase. Triples run across it. */
const BETWEEN_WORDS = /[ *_~`.+\u2010-\u2015\u2212-]/;

// One table serves every text in turn: a slot is set when it holds the current stamp. A triple's slot is the codes of
// three characters in a row, and a character's slot is its low byte.
const triples = new Uint8Array(MASK + 1);
const singles = new Uint8Array(0x100);
/** By unit, once it has been met: the code of what it folds to in the high byte, and its slot in the low. */
const entries = new Uint16Array(0x10000);
let stamp = 0;
let serial = 0;

/** Five bits, which are 0 for a character that triples pass over. */
const codeOf = (character: string): number => (BETWEEN_WORDS.test(character) ? 0 : character.charCodeAt(0) & 0x1f || 1);

const ASCII_CODES = Uint8Array.from({ length: 0x80 }, (_, unit) => codeOf(String.fromCharCode(unit)));

const roll = (recent: number, code: number): number => (code === 0 ? recent : ((recent << 5) | code) & MASK);

/** Notes which characters and triples the folded text would have, without building it. Gives its serial. */
export function sketch(original: string): number {
  if (stamp === 0xff) {
    triples.fill(0);
    singles.fill(0);
    stamp = 0;
  }
  // Locals, since the loop reads these for every unit.
  const mark = ++stamp;
  const known = entries;
  const tripleSlots = triples;
  const singleSlots = singles;
  const { length } = original;
  for (let index = 0, recent = 0; index < length; index++) {
    const entry = known[original.charCodeAt(index)]!;
    const code = entry >> 8;
    // As `roll`, whose branch would be mispredicted once a word.
    recent = ((recent << ((-code >>> 31) * 5)) | code) & 0x7fff;
    tripleSlots[recent] = mark;
    singleSlots[entry & 0xff] = mark;
    if (entry === 0) recent = sketchRare(original, index, recent);
  }
  return ++serial;
}

function sketchRare(original: string, index: number, before: number): number {
  // The second half of a pair was read with the first.
  if (original.codePointAt(index - 1)! > 0xffff) return before;
  const codePoint = original.codePointAt(index)!;
  const { kind, text } = foldingOf(codePoint);
  const folded = kind === BASE ? text || String.fromCodePoint(codePoint) : ' ';
  const isSurrogate = codePoint > 0xffff || (codePoint & 0xf800) === 0xd800;
  if (folded.length === 1 && !isSurrogate) entries[codePoint] = (codeOf(folded) << 8) | (folded.charCodeAt(0) & 0xff);
  let recent = before;
  for (const character of folded) {
    triples[(recent = roll(recent, ASCII_CODES[character.charCodeAt(0)] ?? codeOf(character)))] = stamp;
    singles[character.charCodeAt(0) & 0xff] = stamp;
  }
  return recent;
}

export const isCurrent = (sketched: number): boolean => sketched === serial && serial > 0;

/** Whether the text last sketched may hold a word of ASCII without spaces. */
export function sketchHas(word: string): boolean {
  const mark = stamp;
  for (let index = 0, recent = 0; index < word.length; index++) {
    const unit = word.charCodeAt(index);
    if (unit >= 0x80 || unit === 0x20) return true;
    recent = roll(recent, ASCII_CODES[unit]!);
    if (singles[unit] !== mark || (recent >= 1 << 10 && triples[recent] !== mark)) return false;
  }
  return true;
}

/** The slots that a text sets if it holds each of these runs of ASCII. */
export function triplesOf(runs: readonly string[]): Uint16Array {
  const slots = runs.flatMap((run) => {
    let recent = 0;
    return Array.from(run, (character) => (recent = roll(recent, codeOf(character))));
  });
  return Uint16Array.from(slots.filter((slot) => slot >= 1 << 10));
}

/** Whether the text last sketched has all the triples of at least one list. */
export function sketchHasAny(lists: readonly Uint16Array[]): boolean {
  const mark = stamp;
  for (const slots of lists) {
    let held = 0;
    while (held < slots.length && triples[slots[held]!] === mark) held++;
    if (held === slots.length) return true;
  }
  return false;
}
