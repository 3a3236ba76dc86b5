import { Shared } from '../share.js';
import { Automaton } from './automaton.js';

/** What one pass over a text has found: a bit for each class of its characters, and where each cue's words start. */
export type Survey = { classes: number; starts: (number[] | undefined)[] | undefined; edition: number };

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

function learn(unit: number, from: Automaton): number {
  const character = String.fromCharCode(unit);
  const addBit = (entry: number, pattern: RegExp, number: number): number =>
    character.search(pattern) >= 0 ? entry | bitOf(number) : entry;
  return (entries[unit] = classes.reduce(addBit, KNOWN | from.columnOf(character)));
}

function read(text: string): Survey {
  const current = (automaton ??= new Automaton(cues));
  // Locals, since the loop reads these for every unit.
  const { steps, endings, width } = current;
  const known = entries;
  let starts: Survey['starts'];
  let seen = 0;
  for (let index = 0, row = 0, { length } = text; index < length; index++) {
    const unit = text.charCodeAt(index);
    const entry = known[unit] || learn(unit, current);
    seen |= entry;
    row = steps[row + (entry & 0xff)]!;
    if (row >= 0) continue;
    row = -row;
    starts ??= new Array<undefined>(cues.length);
    for (const { cue, length } of endings[row / width]!) (starts[cue] ??= []).push(index + 1 - length);
  }
  return { classes: seen, starts, edition: numbers.size };
}

const surveys = new Shared(read);

/** Inside `shareFolds`, as in a chain, a text is read once for all cues and classes. */
export function survey(text: string): Survey {
  const found = surveys.of(text);
  // A cue that was made since has not been looked for.
  return found.edition === numbers.size ? found : Object.assign(found, read(text));
}
