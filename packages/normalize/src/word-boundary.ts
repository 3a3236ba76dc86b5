import { lazyPattern } from './lazy-pattern.js';
import { INVISIBLE_CHARACTER } from './character-table.js';
import { type FoldedText, isMarkAt } from './folded-text.js';

const UNSPACED = lazyPattern(
  String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]`,
);
const LETTER = lazyPattern(String.raw`[\p{Alphabetic}\p{M}]`);
const ASCII_NON_LETTER = /[^a-z\x80-\uffff]/;
/** A terminal colour code ends in a letter, which is no part of the word that it colours. */
const AFTER_COLOUR_CODE = /(?<=\[[\d;]{1,20}m)/y;
/** The unicode guard reports these between visible characters. */
const SEPARATOR = /[\u034f\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/;

/** Whether a word can start or end at this offset of the folded text. */
export function isWordBoundary(folded: FoldedText, index: number): boolean {
  const { text, original } = folded;
  if (index === 0 || index === text.length) return true;
  if (isMarkAt(text, index)) return false;
  if (ASCII_NON_LETTER.test(text.slice(index - 1, index + 1))) return true;
  if (text[index - 2] === '\\' && 'nrt'.includes(text.charAt(index - 1))) return true;
  AFTER_COLOUR_CODE.lastIndex = index;
  if (AFTER_COLOUR_CODE.test(text)) return true;

  // Judged on the original, since a sign such as the trade mark folds to letters.
  const before = folded.span(index - 1, index);
  const after = folded.span(index, index + 1);
  if (!isSpacedLetter(original, before.start) || !isSpacedLetter(original, after.start)) return true;
  return INVISIBLE_CHARACTER().test(original.slice(before.end, after.start).replaceAll('\u00ad', ''));
}

/** Whether invisible characters were dropped just before this offset of the folded text. */
export function isInvisibleGap(folded: FoldedText, index: number, separators: boolean): boolean {
  const dropped = folded.original.slice(folded.span(index - 1, index).end, folded.span(index, index + 1).start);
  return INVISIBLE_CHARACTER().test(dropped) && (separators || !SEPARATOR.test(dropped));
}

function isSpacedLetter(text: string, index: number): boolean {
  const character = String.fromCodePoint(text.codePointAt(index) as number);
  return LETTER().test(character) && !UNSPACED().test(character);
}
