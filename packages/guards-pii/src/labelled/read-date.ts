import { DASHES, matchAt } from '../numbers.js';
import type { Reader } from './read-code.js';
import { JOINED, SPACED } from './words.js';

const { raw } = String;
const DAY = raw`(?:[12]\d|3[01]|0?[1-9])`;
// Also the Persian, Islamic and Thai calendars.
const YEAR = raw`(?:19|20|1[34]|25)\d\d`;
const ANY_YEAR = raw`(?:${YEAR}|\d\d)`;
const GAP = raw`(?: ?[./,${DASHES}] ?| )`;
const ORDINAL = raw`${DAY}(?:st|nd|rd|th|er|o|\u00B0)?`;
const SPELLED = raw`(?:(?:twenty|thirty)[ -]?)?(?:first|second|third|[a-z]{3,9}th)`;
const ENGLISH_MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
// Between a day and a year, any one word is a month, whatever its language.
const ANY_MONTH = `[${SPACED}${JOINED}]{3,14}`;
const OF = '(?:(?:of|del?) )?';
const SIGN = raw`[\u1100-\u11FF\u4E00-\uD7FF]{1,3}`;

const LAYOUTS = [
  raw`${YEAR}${GAP}${DAY}${GAP}${DAY}`,
  raw`${DAY}${GAP}${DAY}${GAP}${ANY_YEAR}`,
  raw`${ORDINAL}${GAP}?${OF}${ANY_MONTH}${GAP}?${OF}${YEAR}`,
  raw`${ORDINAL}${GAP}?${OF}${ENGLISH_MONTH}${GAP}?['\u2019]?\d\d`,
  raw`${ENGLISH_MONTH}${GAP}?(?:the )?(?:${ORDINAL}|${SPELLED})${GAP}${OF}['\u2019]?${ANY_YEAR}`,
  raw`${SPELLED} ${OF}${ENGLISH_MONTH}${GAP}${YEAR}`,
  raw`${YEAR}${GAP}${ANY_MONTH}${GAP}${DAY}`,
  raw`${DAY} thang ${DAY} nam ${YEAR}`,
  raw`\d{1,4} ?${SIGN} ?${DAY} ?${SIGN} ?${DAY}\u65E5?`,
  raw`${YEAR}[01]\d[0-3]\d|[0-3]\d[0-3]\d${ANY_YEAR}|\d\d[01]\d[0-3]\d`,
];

let pattern: RegExp | undefined;

/** A day, a month and a year, in any order. */
export const date: Reader = ({ text }, start) => {
  pattern ??= new RegExp(raw`(?:${LAYOUTS.join('|')})(?!\d|[./-]\d)`, 'y');
  const value = matchAt(pattern, text, start);
  return value === undefined ? undefined : start + value.length;
};
