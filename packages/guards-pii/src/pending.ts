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
