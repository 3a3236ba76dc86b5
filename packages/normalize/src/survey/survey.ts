import { Shared } from '../share.js';
import { Automaton, bitOfCue } from './automaton.js';

/** What one pass over a text has found. `ends` has two numbers for each place where words end: its offset, and the row. */
type Survey = { classBits: number; cueBits: number; ends: number[]; by: Automaton };

// A character's entry has its column in the low byte, then this bit, then a bit for each class.
const KNOWN = 1 << 8;
const [FIRST_CLASS_BIT, CLASS_BITS] = [9, 21];

const cues: (readonly string[])[] = [];
const classes: RegExp[] = [];
const numbers = new Map<string, number>();
const entries = new Int32Array(0x10000);
let automaton: Automaton | undefined;

/** The same words or class, given again, cost nothing more. */
function numberIn<Item>(list: Item[], item: Item, name: string): number {
  if (!numbers.has(name)) {
    numbers.set(name, list.push(item) - 1);
    if (automaton) entries.fill(0);
    automaton = undefined;
  }
  return numbers.get(name)!;
}

const bitOf = (number: number): number => 1 << (FIRST_CLASS_BIT + (number % CLASS_BITS));

export const addCue = (words: readonly string[]): number => numberIn(cues, [...words], JSON.stringify(words));

export const addClass = (pattern: RegExp): number => bitOf(numberIn(classes, pattern, String(pattern)));

/** Half of a character beyond U+FFFF says little, so it counts for every class that can hold such a character. */
const mayMatch = (pattern: RegExp, unit: string): boolean =>
  unit.search(pattern) >= 0 ||
  (/[\uD800-\uDBFF]/.test(unit) &&
    (/[uv]/.test(pattern.flags) || /[\uD800-\uDBFF]|\\ud[89ab]..\\ud[c-f]/i.test(pattern.source)));

function learn(unit: number, from: Automaton): number {
  const character = String.fromCharCode(unit);
  const addBit = (entry: number, pattern: RegExp, number: number): number =>
    mayMatch(pattern, character) ? entry | bitOf(number) : entry;
  return (entries[unit] = classes.reduce(addBit, KNOWN | from.columnOf(character)));
}

function read(text: string): Survey {
  const by = (automaton ??= new Automaton(cues));
  // Locals, since the loop reads these for every unit.
  const { steps, width } = by;
  const known = entries;
  const ends: number[] = [];
  let classBits = 0;
  let cueBits = 0;
  for (let index = 0, row = 0, { length } = text; index < length; index++) {
    const unit = text.charCodeAt(index);
    const entry = known[unit] || learn(unit, by);
    classBits |= entry;
    row = steps[row + (entry & 0xff)]!;
    if (row >= 0) continue;
    row = -row;
    cueBits |= steps[row + width - 1]!;
    ends.push(index + 1, row);
  }
  return { classBits, cueBits, ends, by };
}

const surveys = new Shared(read);

/** Inside `shareFolds`, as in a chain, a text is read once for all cues and classes. */
function survey(text: string): Survey {
  const found = surveys.of(text);
  // A cue that was made since has not been looked for.
  return found.by === automaton ? found : Object.assign(found, read(text));
}

export const holdsClass = (text: string, bit: number): boolean => (survey(text).classBits & bit) !== 0;

/** Where a cue's words start, in the order in which they end. It stops once it has the `most` that are wanted. */
export function startsOf(text: string, wanted: number, most: number = Infinity): number[] | undefined {
  const { cueBits, ends, by } = survey(text);
  const bit = bitOfCue(wanted);
  if ((cueBits & bit) === 0) return undefined;
  const { steps, width, endings } = by;
  const starts: number[] = [];
  for (let at = 0; at < ends.length && starts.length < most; at += 2) {
    const row = ends[at + 1]!;
    if ((steps[row + width - 1]! & bit) === 0) continue;
    for (const { cue, length } of endings[row / width]!) if (cue === wanted) starts.push(ends[at]! - length);
  }
  return starts.length > 0 ? starts : undefined;
}
