import { decode, fold } from '@phpclaw/normalize';
import { LONGEST_VALUE, LOOK_AHEAD } from './labelled/find-labelled.js';

// No value goes on through a space-less script, so such text ends a word as a space does.
const UNSPACED = /[\u0E01-\u0E30\u3001\u3002\u3041-\u3096\u30A1-\u30FA\u4E00-\u9FFF\uAC00-\uD7A3]/;
const SPACE = /[^\S\uFEFF]|\x85/;
// A piece of a number: digits, the signs between its groups, or the word for an extension.
const PART_OF_NUMBER = /\p{N}|^\P{L}*$|^(?:x|ext\.?)$/iu;
const IBAN_SO_FAR = /[a-z]{2}\d\d(?:[\s-]?[a-z\d]){0,30}\s?$/i;
/** Longer than any grouped number, with room for disguises. */
const LONGEST_NUMBER = 120;

function skipBack(text: string, from: number, over: (character: string) => boolean): number {
  let offset = from;
  while (offset > 0 && over(text.charAt(offset - 1))) offset--;
  return offset;
}

const inWord = (character: string): boolean => !SPACE.test(character) && !UNSPACED.test(character);

/** The start of the last word, or of the number that it may belong to or label. */
export function pendingFrom(text: string): number {
  const lastWord = skipBack(text, text.length, inWord);
  const recent = Math.max(0, text.length - 48);
  const iban = IBAN_SO_FAR.exec(text.slice(recent));
  let held = iban ? Math.min(lastWord, skipBack(text, recent + iban.index, inWord)) : lastWord;
  for (let visible = 0; visible < LONGEST_NUMBER;) {
    const end = skipBack(text, held, (character) => SPACE.test(character));
    const start = skipBack(text, end, inWord);
    if (start === end || !PART_OF_NUMBER.test(text.slice(start, end))) break;
    visible += end - start + 1;
    held = start;
  }
  return held;
}

/** A value may open with this many words before its first digit: "twenty first of May 1979". */
const MOST_LEADING_WORDS = 4;
// How such a word ends: in part of a date, in the letters of a code, or in no letter.
const LEADS_DATE =
  /(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|first|second|third|th|twenty|thirty|the|of)[^a-z]{0,8}$/;
const LEADS_CODE = /(?:[^a-z]|(?<![a-z])[a-z])$/;

/** As `pendingFrom`, for values that may be escaped, open with words, or have their label after them. */
export function extendedPendingFrom(text: string): number {
  // The last word may end in half an escape, so it is held whole and says nothing about what comes before it.
  const view = decode(text.slice(0, skipBack(text, text.length, inWord)));
  const folded = fold(view.text);
  const digitWithin = (length: number): number => {
    const from = Math.max(0, folded.text.length - length);
    const found = folded.text.slice(from).search(/\p{Nd}/u);
    return found < 0 ? -1 : from + found;
  };
  const digit = digitWithin(LOOK_AHEAD) < 0 ? -1 : digitWithin(LONGEST_VALUE + LOOK_AHEAD);
  let held = digit < 0 ? folded.text.length : skipBack(folded.text, digit, inWord);
  for (let words = 0; words < MOST_LEADING_WORDS && folded.text[held - 1]?.match(UNSPACED) == null; words++) {
    const end = folded.text[held - 1] === ' ' ? held - 1 : held;
    const from = skipBack(folded.text, end, inWord);
    const written = folded.span(from, end);
    const word = view.text.slice(written.start, written.end);
    if (!LEADS_DATE.test(folded.text.slice(from, end)) && !LEADS_CODE.test(word)) break;
    held = from;
  }
  const { start } = folded.span(held, held);
  return Math.min(skipBack(text, view.span(start, start).start, inWord), pendingFrom(text));
}
