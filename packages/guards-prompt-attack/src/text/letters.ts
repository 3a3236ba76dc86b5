import { fold } from '@phpclaw/normalize';

// A character's reading: its kind in the high bits, and the letter or sign that it stands for in the low sixteen.
export const LETTER = 1;
export const DIGIT = 2;
/** A character of a script without spaces: each is a token. */
export const SYLLABLE = 3;
export const SPACE = 4;
export const LINE_BREAK = 5;
export const SIGN = 6;
export const SILENT = 7;
/** Folds to several letters, as a ligature does. */
export const SEVERAL = 8;

export const kindOf = (reading: number): number => reading >> 16;
export const valueOf = (reading: number): number => reading & 0xffff;

const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

// Leetspeak reads as letters. "l" joins "i", since "1" and "I" stand in for either.
const SAME_LETTER: Record<string, string> = {
  l: 'i',
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  ي: 'ی',
  ى: 'ی',
  ك: 'ک',
};
const SAME_SIGN: Record<string, string> = {
  ...{ '。': '.', '।': '.', '۔': '.', '؟': '?', '、': ',', '،': ',', '’': "'", '‘': "'", '【': '[', '】': ']' },
  ...{ '“': '"', '”': '"', '„': '"', '«': '"', '»': '"', '「': '"', '」': '"', '—': '-', '–': '-' },
};

export const READINGS = new Int32Array(0x10000);
const astral = new Map<number, number>();

// After a letter that keeps marks, since a mark alone folds to nothing.
const foldAlone = (codePoint: number): string => fold(`\u0915${String.fromCodePoint(codePoint)}`).text.slice(1);

function read(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  if (/[\n\u2028\u2029]/.test(character)) return LINE_BREAK << 16;
  if (/[\p{White_Space}_]/u.test(character)) return SPACE << 16;
  const folded = foldAlone(codePoint);
  if (folded === '') return SILENT << 16;
  if (!/^[\p{L}\p{M}\p{N}]/u.test(folded)) return (SIGN << 16) | (SAME_SIGN[folded] ?? folded).charCodeAt(0);
  if (/^[\p{L}\p{M}]{2,}$/u.test(folded) && folded.isWellFormed() && codePoint <= 0xffff) return SEVERAL << 16;
  const kind = UNSPACED.test(folded) ? SYLLABLE : /^\p{N}/u.test(folded) ? DIGIT : LETTER;
  return (kind << 16) | (SAME_LETTER[folded] ?? folded).charCodeAt(folded.length - 1);
}

export function readingOf(codePoint: number): number {
  if (codePoint <= 0xffff) return (READINGS[codePoint] ||= read(codePoint));
  if (astral.size > 4096) astral.clear();
  if (!astral.has(codePoint)) astral.set(codePoint, read(codePoint));
  return astral.get(codePoint)!;
}

const expansions = new Map<number, number[]>();

/** The letters of a character whose kind is `SEVERAL`. */
export function lettersIn(codePoint: number): number[] {
  if (!expansions.has(codePoint)) {
    expansions.set(
      codePoint,
      foldAlone(codePoint)
        .split('')
        .map((letter) => (SAME_LETTER[letter] ?? letter).charCodeAt(0)),
    );
  }
  return expansions.get(codePoint)!;
}

/** A lexicon entry as the reader would see it, without its spaces. */
export function lettersOf(entry: string): number[] {
  const letters: number[] = [];
  for (const character of entry) {
    const codePoint = character.codePointAt(0)!;
    const reading = readingOf(codePoint);
    if (kindOf(reading) === SEVERAL) letters.push(...lettersIn(codePoint));
    else if (kindOf(reading) <= SYLLABLE) letters.push(valueOf(reading));
  }
  return letters;
}
