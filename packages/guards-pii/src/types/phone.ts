import { DASHES, digitsOf, matchAt, standsAlone } from '../numbers.js';
import type { PiiType, Span } from '../pii-type.js';
import { readNational, UNIT_AFTER } from './national-phone.js';

const GAP = `[ .${DASHES}]`;
const EXTENSION = / ?(?:x|ext\.? ?)\d{1,6}(?![a-z\d])/y;
// Before a space, only 1 is taken for a country code: "room 12 202-555-0143" keeps its room.
const PREFIX = String.raw`(?:(?:00)?1 ?(?=\()|(?:00)?1 |\d{1,3}[${DASHES}]|1\.)`;
const GROUPS = String.raw`\(\d{3}\)${GAP}?\d{3}${GAP}\d{4}|\d{3}[ ${DASHES}]\d{3}[ ${DASHES}]\d{4}|\d{3}\.\d{3}\.\d{4}`;
const US_STYLE = new RegExp(`${PREFIX}?(?:${GROUPS})`, 'y');

/** An area code in brackets, as in Brazil, Australia and Germany. */
const BRACKETED = /\([1-9]{2}\) ?9\d{4}-\d{4}|\(0[2-9]\d{0,3}\) ?(?:\d{4}[ -]\d{4}|\d{6,8})/y;

const GROUP = new RegExp(String.raw`${GAP}?\(\d{1,4}\)|\)?${GAP}?\d{1,15}`, 'y');
const DATE_OR_DECIMAL = /^\+(?:\d{4}-\d\d-\d\d(?!\d)|\d+\.\d{1,8}$|\d{1,3}(?:\.\d{1,3}){3}$|[\d .]+000[ .]000$)/;
// Where numbers have one usual length, country code included, a figure that follows is left out.
const USUAL_LENGTHS: readonly (readonly [country: RegExp, digits: number])[] = [
  [/^(?:45|47|65)/, 10],
  [/^(?:1|7|27|31|33|34|41|48|61)/, 11],
  [/^(?:44|52|81|90|91)/, 12],
];

function withExtension(text: string, start: number, end: number): Span | undefined {
  const fullEnd = end + (matchAt(EXTENSION, text, end)?.length ?? 0);
  return standsAlone(text, start, fullEnd) ? [start, fullEnd] : undefined;
}

function readInternational(text: string, plus: number): Span | undefined {
  const start = text[plus - 1] === '(' && /^\+\d{1,3}\)/.test(text.slice(plus, plus + 5)) ? plus - 1 : plus;
  let found: Span | undefined;
  let digits = '';
  let end = plus + 1;
  for (let group = matchAt(GROUP, text, end); group; group = matchAt(GROUP, text, end)) {
    if (group.startsWith(')') && start === plus) break;
    if (!group.endsWith('(0)')) digits += digitsOf(group);
    end += group.length;
    if (digits.length > 15 || digits === '' || end - plus > 40) break;
    const usual = USUAL_LENGTHS.find(([country]) => country.test(digits))?.[1];
    const unbroken = end - plus - 1 === digits.length;
    if (digits.length < (usual === undefined ? (unbroken ? 10 : 8) : Math.min(usual, 11))) continue;
    if (digits.startsWith('0') || (digits.startsWith('1') && digits.length > 11)) break;

    const tail = matchAt(EXTENSION, text, end)?.length ?? 0;
    if (!/[a-z\d]/.test(text[end + tail] ?? '')) found = [start, end + tail];
    if (usual !== undefined && digits.length >= usual && !/^[.-]\d/.test(text.slice(end, end + 2))) break;
  }
  if (found && matchAt(UNIT_AFTER, text, found[1]) !== undefined) return undefined;
  return found && !DATE_OR_DECIMAL.test(text.slice(plus, found[1])) ? found : undefined;
}

function readByShape(text: string, start: number): Span | undefined {
  const value = matchAt(US_STYLE, text, start) ?? matchAt(BRACKETED, text, start);
  if (!value) return undefined;
  const end = start + value.length;
  // An opening bracket is a boundary of its own, as in "tel(202) 555-0143".
  const span = withExtension(text, value.startsWith('(') ? start + 1 : start, end);
  return span && [start, span[1]];
}

export const phone: PiiType = {
  name: 'phone',
  anchor: 'number',
  singleSpaced: true,
  read(text, digit, reading) {
    const before = text[digit - 1];
    const signed = before === '+' && !/\d/.test(text[digit - 2] ?? '');
    return (
      (signed ? readInternational(text, digit - 1) : undefined) ??
      (before === '(' ? readByShape(text, digit - 1) : undefined) ??
      readByShape(text, digit) ??
      readNational(text, digit, reading)
    );
  },
};
