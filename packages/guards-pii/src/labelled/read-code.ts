import { DASHES, digitsOf, matchAt, UNIT } from '../numbers.js';
import type { Reading } from '../reading.js';
import { isFiller } from './words.js';

/** Where the value that starts at an offset ends, if one does. */
export type Reader = (reading: Reading, start: number) => number | undefined;

const GROUP = /[a-z\d]{1,35}/y;
const NEXT_GROUP = new RegExp(String.raw`(?:[ ./+${DASHES}]| [${DASHES}] )[a-z\d]{1,35}|\([\da]\)`, 'y');
const DATE = /\d\d?([./-])\d\d?\1(?:19|20)\d\d(?![\d.-]\d)|(?:19|20)\d\d([./-])\d\d\2\d\d(?![\d.-]?\d)/y;
// A decimal, some years, or a round amount.
const NO_CODE = /^(?:\d+\.\d\d?|(?:19|20)\d\d(?:.(?:19|20)\d\d)+|[1-9]\d?(?:[ .]?000){2,}|[1-9]\d?0{4,})$/;

const hasDigit = (text: string): boolean => /\d/.test(text);

/** Whether a group of letters is part of the code, like the "AB" of "AB 12 34 56 C", and not a word beside it. */
function isLetterGroup(reading: Reading, start: number, letters: string, longest: number): boolean {
  if (letters.length > longest) return false;
  const written = reading.written(start, start + letters.length);
  return written === written.toUpperCase() ? letters !== 'i' : /^[b-df-hj-tvxz]$/.test(letters);
}

function continues(reading: Reading, offset: number, next: string, code: string): boolean {
  const { text } = reading;
  const group = next.replace(/^\W+/, '');
  const isSpaced = next.startsWith(' ');
  const start = offset + next.length - group.length;
  if (isSpaced && !reading.isOneSpace(offset)) return false;
  if (!hasDigit(group))
    return next.startsWith('(') || isLetterGroup(reading, start, group, isSpaced && hasDigit(code) ? 1 : 4);
  if (!isSpaced) return true;
  // A long first group is the whole number.
  return !/^[a-z]*\d{7}/.test(code) && !matchAt(DATE, text, start) && !matchAt(UNIT, text, offset + next.length);
}

/** Reads letters and digits in any grouping, up to `longest` of them, and asks `accepts` about them without the separators. */
export function code(longest: number, accepts: (compact: string) => boolean): Reader {
  return (reading, start) => {
    const { text } = reading;
    let compact = matchAt(GROUP, text, start);
    if (!compact || matchAt(DATE, text, start)) return undefined;
    if (!hasDigit(compact) && (isFiller(compact) || !isLetterGroup(reading, start, compact, 5))) return undefined;
    let end = start + compact.length;
    for (let next; (next = matchAt(NEXT_GROUP, text, end)); end += next.length) {
      const longer: string = compact + next.replace(/\W/g, '');
      if (!continues(reading, end, next, text.slice(start, end))) break;
      if (longer.length > longest) {
        if (next.startsWith(' ')) break;
        return undefined;
      }
      compact = longer;
    }
    if (compact.length > longest || NO_CODE.test(text.slice(start, end)) || matchAt(UNIT, text, end)) return undefined;
    return accepts(compact) ? end : undefined;
  };
}

/** The number of a document or an account. */
export const identifier = (longest: number): Reader =>
  code(longest, (compact) => compact.length >= 6 && digitsOf(compact).length >= (compact.length >= 8 ? 3 : 5));

export const digits = (fewest: number, most: number): Reader =>
  code(most, (compact) => compact.length >= fewest && !/\D/.test(compact));

/** Digits in one piece, in two equal groups or one by one, so that a number beside them is left out. */
export function shortCode(fewest: number, most: number): Reader {
  const shape = new RegExp(
    String.raw`(?:\d{${fewest},${most}}|\d(?:[ -]\d){${fewest - 1},${most - 1}}|\d{3}[ -]\d{3}|\d\d[ -]\d\d)(?![a-z\d_]|[./:-]\d|,\d{3}\b)`,
    'y',
  );
  return (reading, start) => {
    const { text } = reading;
    const value = matchAt(shape, text, start);
    if (!value || digitsOf(value).length < fewest || digitsOf(value).length > most) return undefined;
    const end = start + value.length;
    // A fullwidth comma ends a clause, and is no decimal sign.
    return matchAt(UNIT, text, end) && reading.written(end, end + 1) !== '\uFF0C' ? undefined : end;
  };
}
