import type { Match } from '@phpclaw/core';
import { matchAt } from '../numbers.js';
import type { Span } from '../pii-type.js';
import type { Reading } from '../reading.js';
import { gather, type Steps } from '../steps.js';
import { findLabels, type FoundLabel } from './find-labels.js';
import type { Label } from './label.js';
import { isCopula, isFiller, JOINED, namesSomethingElse, SOMETHING_ELSE, SPACED } from './words.js';

/** In characters: a value, and what is read after one. A stream holds text back for as long as these may take. */
export const LONGEST_VALUE = 48;
export const LOOK_AHEAD = 48;

const LONGEST_GAP = 64;
const MOST_OTHER_WORDS = 4;
const MOST_JOINED_LETTERS = 12;

// Punctuation, tags, and a remark such as "(DD/MM/YYYY)".
const BETWEEN_WORDS = new RegExp(
  String.raw`(?:</?[a-z]{1,8}(?: [^<>]{0,40})?/?>|\([^()\d]{1,24}\)|[^${SPACED}${JOINED}\d]){0,16}`,
  'y',
);
// A bank's message names the amount between the label and the code.
const AMOUNT = String.raw`(?<=(?:of|for) )(?:rs|inr|usd|eur|gbp|aed)\.? ?\d[\d,.]{0,12}`;
const WORD = new RegExp(String.raw`${AMOUNT}|[${SPACED}]+|([${JOINED}]+)|[346](?=[ -]digit)|(?<=last )4\b`, 'y');
// An amount or a phone number follows, or the label's own value was empty.
const ENDS_SEARCH = /[$\u20AC\u00A3\u00A5\u20B9+;}\]\u3002]|["'] ?,/;
const ENDS_CLAUSE = /[:=,|!?\n\t_]|\. /;
const FULL_STOP = /(?<=[a-z]{5})\. [a-z]/y;
const ANOTHER_VALUE =
  /,? (?:and|or|to|not|but|instead of|und|oder|y|et|ou|e)(?: (?:then|it should be|it is|it's|now))? /y;
const LEADS_TO_LABEL =
  /(?:,? (?:this is|as|is|was|ist|es|est|e) (?:my|your|our|the|his|her|mein[e]?|ihr[e]?|mi|tu|su|mon|ma|votre|o meu|meu|seu|il mio|mijn)(?: [a-z]{2,12})? | ?\()$/;
const PLACE_OF_BIRTH = /(?: in [a-z]{2,20})? ?$/;

/** The last heading of a table says nothing about the first cell below. */
function endsHeadings(reading: Reading, { start, end }: FoundLabel): boolean {
  const after = reading.written(end - 1, Math.min(end + 4, reading.text.length));
  return (
    /^.[ |"]*[\r\n]/.test(after) && /(?:[\t|;]|,(?! ))[^\n]{0,64}$/.test(reading.written(Math.max(0, start - 24), end))
  );
}

/** The first value after a label, if only words that leave its meaning alone come between. */
function valueAfter(reading: Reading, labelEnd: number, { read, loose }: Label): Span | undefined {
  const { text } = reading;
  let [otherWords, joinedLetters] = [0, 0];
  let [clauseEnded, isAnnounced] = [false, true];
  for (let offset = labelEnd; offset - labelEnd <= LONGEST_GAP;) {
    const between = matchAt(BETWEEN_WORDS, text, offset) ?? '';
    const start = offset + between.length;
    if (start >= text.length || ENDS_SEARCH.test(between)) return undefined;
    // A placeholder such as <PIN_1000>, or a name such as pin_1234.
    if (between === '_' && /\d/.test(text.charAt(start))) return undefined;
    clauseEnded ||= start === labelEnd || ENDS_CLAUSE.test(reading.written(offset - 1, start + 1));
    const end = loose || isAnnounced ? read(reading, start) : undefined;
    if (end !== undefined) return [start, end];

    WORD.lastIndex = start;
    const [word, joined] = WORD.exec(text) ?? [];
    if (!word) return undefined;
    if (joined) {
      if ((joinedLetters += joined.length) > MOST_JOINED_LETTERS || SOMETHING_ELSE.test(joined)) return undefined;
    } else if (!isFiller(word) && !/\d/.test(word)) {
      if (clauseEnded || namesSomethingElse(word) || ++otherWords > MOST_OTHER_WORDS) return undefined;
      isAnnounced = false;
    } else if (matchAt(FULL_STOP, text, offset) && !/^(?:it|here|that)$/.test(word)) return undefined;
    isAnnounced ||= isCopula(word);
    offset = start + word.length;
  }
  return undefined;
}

/** The value in "4821 is my PIN" or "12.05.1979 geboren". */
function valueBefore(reading: Reading, found: FoundLabel, { read, trails }: Label): Span | undefined {
  const { text } = reading;
  const link = (trails ? PLACE_OF_BIRTH : LEADS_TO_LABEL).exec(text.slice(Math.max(0, found.start - 32), found.start));
  if (!link || (link[0].endsWith('(') && text[found.end] !== ')')) return undefined;
  const end = found.start - link[0].length;
  for (let start = Math.max(0, end - 28); start < end; start++) {
    if (/[a-z\d$.,/-]/.test(text.charAt(start - 1)) || read(reading, start) !== end) continue;
    return reading.written(end - 1, found.end).length < LOOK_AHEAD - 4 ? [start, end] : undefined;
  }
  return undefined;
}

function holds(reading: Reading, found: FoundLabel, { near, onlyIf, unless }: Label, [start, end]: Span): boolean {
  if (reading.written(start, end).length > LONGEST_VALUE) return false;
  const before = reading.before(start);
  if (before.length < start - found.start) return false;
  const context = start < found.start ? before + reading.text.slice(start, found.end) : before;
  const after = reading.written(end, Math.min(end + LOOK_AHEAD, reading.text.length)).slice(0, LOOK_AHEAD - 4);
  if (near && !near.test(context) && !near.test(after.toLowerCase())) return false;
  return (onlyIf?.test(context) ?? true) && !unless?.test(context);
}

function valuesOf(reading: Reading, found: FoundLabel, label: Label): Span[] {
  const values = [valueBefore(reading, found, label)];
  // "I changed my PIN from 1234 to 5678."
  for (let value = valueAfter(reading, found.end, label); value && values.length < 4;) {
    if (endsHeadings(reading, found)) break;
    values.push(value);
    const link = matchAt(ANOTHER_VALUE, reading.text, value[1]);
    const start = value[1] + (link?.length ?? 0);
    const end = link ? label.read(reading, start) : undefined;
    value = end === undefined ? undefined : [start, end];
  }
  return values.filter((value): value is Span => value !== undefined && holds(reading, found, label, value));
}

/** The values that a nearby label announces. Those of a later label come first, since it is the nearer to them. */
export const findLabelled = (reading: Reading): Steps<Match[]> =>
  gather(findLabels(reading).reverse(), (found) =>
    found.labels.flatMap((label) =>
      valuesOf(reading, found, label).map((span) => ({ rule: label.type, ...reading.place(...span) })),
    ),
  );
