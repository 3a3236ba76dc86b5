import { CharacterReader } from './escapes.js';
import { hashOfLetters, NUMBER, STEM_LETTERS, withLetter } from './hash.js';
import {
  DIGIT,
  kindOf,
  LETTER,
  lettersIn,
  LINE_BREAK,
  readingOf,
  READINGS,
  SEVERAL,
  SIGN,
  SILENT,
  SPACE,
  valueOf,
} from './letters.js';
import { MAX_WORD_LETTERS, type Sentence } from './sentence.js';
import { BACKSLASH, BLANK } from './signs.js';
import { mendSwappedLetters, SHORTEST_MENDED } from './swapped-letters.js';

/** From Hebrew on, scripts have marks that are part of their letters. */
const FIRST_WITH_MARKS = 0x590;
const MOST_FROM_A_LIGATURE = 4;

const ENDERS = [SIGN, SPACE, LINE_BREAK];

const characters = new CharacterReader();

const isMark = (codePoint: number): boolean => /\p{M}/u.test(String.fromCodePoint(codePoint));

/** A mark of another script on a Latin, Greek or Cyrillic letter is only a disguise. */
const isStrayMark = (codePoint: number, letterBefore: number): boolean =>
  codePoint >= FIRST_WITH_MARKS && letterBefore < FIRST_WITH_MARKS && isMark(codePoint);

/** A backslash may open an escape, and so is no plain sign. */
const endsWord = (unit: number): boolean =>
  unit < 0x80 && unit !== BACKSLASH && ENDERS.includes(kindOf(READINGS[unit]!));

function addWord(sentence: Sentence, from: number, asWritten: number, end: number): void {
  const { letters, letterCount: to } = sentence;
  const isMended = to - from >= SHORTEST_MENDED && mendSwappedLetters(letters, from, asWritten);
  const hash = isMended ? hashOfLetters(letters, from, to) : asWritten;
  const stem = to - from > STEM_LETTERS ? hashOfLetters(letters, from, from + STEM_LETTERS) : hash;
  sentence.addToken(hash, stem, 0, end);
}

/** Reads on through digits, escapes, ligatures, silent characters and other scripts. */
function readRest(text: string, start: number, sentence: Sentence, from: number): number {
  const { letters } = sentence;
  let count = sentence.letterCount;
  let index = start;
  let digits = 0;
  while (index < text.length && count - from < MAX_WORD_LETTERS) {
    const codePoint = characters.read(text, index);
    const reading = readingOf(codePoint);
    const isSilent = count > from && isStrayMark(codePoint, letters[count - 1]!);
    const kind = isSilent ? SILENT : kindOf(reading);
    if (kind === LETTER || kind === DIGIT) letters[count++] = valueOf(reading);
    else if (kind === SEVERAL)
      for (const letter of lettersIn(codePoint).slice(0, MOST_FROM_A_LIGATURE)) letters[count++] = letter;
    else if (kind !== SILENT) break;
    if (kind === DIGIT) digits++;
    index = characters.end;
  }
  sentence.letterCount = count;
  if (digits === count - from) sentence.addToken(NUMBER, NUMBER, 0, index);
  else addWord(sentence, from, hashOfLetters(letters, from, count), index);
  return index;
}

/** Adds the word that starts here to the sentence, and gives where it ends. */
export function readWord(text: string, start: number, sentence: Sentence): number {
  const { letters, letterCount: from } = sentence;
  const last = Math.min(text.length, start + MAX_WORD_LETTERS);
  let count = from;
  let index = start;
  let hash = 0;
  let unit = 0;
  // Most words are plain letters of an alphabet up to a space, and need nothing more than this loop.
  for (; index < last; index++) {
    unit = text.charCodeAt(index);
    const reading = READINGS[unit]!;
    if (unit >= FIRST_WITH_MARKS || kindOf(reading) !== LETTER) break;
    hash = withLetter(hash, (letters[count++] = valueOf(reading)));
  }
  sentence.letterCount = count;
  if (unit === BLANK || (count > from && (index === text.length || endsWord(unit))))
    addWord(sentence, from, hash, index);
  else index = readRest(text, index, sentence, from);
  if (sentence.letterCount - from > 1) sentence.words++;
  return index;
}
