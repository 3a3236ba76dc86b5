import { BASE, foldingOf } from './character-table.js';

const NOT_PLAIN = /[^ -~]| {2}/;
/** Control characters count, since folding drops them. */
const NOT_ASCII = /[^\t-\r -~]/g;
const ASCII_SPACING = /[\t-\r][\t-\r ]*| [\t-\r ]+/g;
const MAX_OTHER_CHARACTERS = 12;

/**
 * Folds ASCII with a few quotes, emoji or accented letters in it, and declines any other text.
 * The engine's own string routines do that several times faster than a loop.
 */
export function foldMostlyAscii(original: string): string | undefined {
  if (!NOT_PLAIN.test(original)) return original.trim().toLowerCase();
  let folded = '';
  let done = 0;
  NOT_ASCII.lastIndex = 0;
  for (let others = 0; NOT_ASCII.test(original); others++) {
    const start = NOT_ASCII.lastIndex - 1;
    const codePoint = original.codePointAt(start) as number;
    const { kind, text } = foldingOf(codePoint);
    if (kind !== BASE || others === MAX_OTHER_CHARACTERS) return undefined;
    folded += original.slice(done, start) + (text || String.fromCodePoint(codePoint));
    done = NOT_ASCII.lastIndex = start + (codePoint > 0xffff ? 2 : 1);
  }
  return (folded + original.slice(done)).trim().replace(ASCII_SPACING, ' ').toLowerCase();
}
