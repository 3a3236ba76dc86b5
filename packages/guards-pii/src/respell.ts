import { Cue, rewrite, type UnwrappedText } from '@phpclaw/normalize';

const DIGIT_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const DIGIT_WORD = `(?:(?:double|triple) )?(?:${DIGIT_WORDS.join('|')}|oh)`;
const REPEATS: Partial<Record<string, number>> = { double: 2, triple: 3 };

function readDigits(words: string): string {
  return words
    .toLowerCase()
    .replace(/(?:(double|triple) )?([a-z]+)\W*/g, (_, times: string, word: string) =>
      String(Math.max(0, DIGIT_WORDS.indexOf(word))).repeat(REPEATS[times] ?? 1),
    );
}

const PART = String.raw`[\w-]{1,32}`;
// "Look at example dot org" names no one, so the sentence must speak of mail.
const SPOKEN_ADDRESS = String.raw`\b(?<=mail\b.{1,24})${PART}(?:(?: dot |\.)${PART}){0,3} at ${PART}(?: dot ${PART}){1,3}`;

/** `hint` is a cheaper test that any text with a match passes. */
type Spelling = { hint: (text: string) => boolean; pattern: RegExp; read: (written: string) => string };

const DIGIT_WORD_STARTS = new Cue([...DIGIT_WORDS, 'oh']);
const SIX_DIGIT_WORDS = new RegExp(`${DIGIT_WORD}(?:[ ,-]{1,2}${DIGIT_WORD}){5}`, 'iy');
const DOT = new Cue([' dot ']);
const THREE_DIGITS = new Cue(['000']);

const SPELLINGS: readonly Spelling[] = [
  {
    hint: (text) => DIGIT_WORD_STARTS.in(text).next(SIX_DIGIT_WORDS) !== null,
    pattern: new RegExp(String.raw`\b${DIGIT_WORD}(?:[ ,-]{1,2}${DIGIT_WORD}){5,24}\b`, 'gi'),
    read: readDigits,
  },
  {
    hint: (text) => DOT.mayBeIn(text) && text.includes(' dot ') && / at [\w-]{1,32} dot /i.test(text),
    pattern: new RegExp(SPOKEN_ADDRESS, 'gi'),
    read: (written) => written.replace(/ dot /gi, '.').replace(/ at /i, '@'),
  },
  // A transcript has a comma for each pause.
  {
    hint: (text) => THREE_DIGITS.mayBeIn(text) && /, \d{4}, /.test(text),
    pattern: /\d{4}(?:, \d{4}){3}(?<=card\D{1,24}.{22})/gi,
    read: (written) => written.replaceAll(',', ''),
  },
  // Text that is taken from a page or a PDF loses the space between a value and the labels around it.
  {
    hint: (text) => THREE_DIGITS.mayBeIn(text) && /\d{4}[A-Z]|(?:er|rd|ne)\d{3}/.test(text),
    pattern:
      /[rde](?=\d[\d -]{7})(?<=[Nn]um[bm]er|[Cc]ard|[Pp]hone)|[A-Z](?<=\d{4}[A-Z])(?=[a-z]{3,16}(?:[\s:]|\d\d\/|$)|(?<=B)IC|(?<=S)WIFT)/g,
    read: (letter) => (/[A-Z]/.test(letter) ? ` ${letter}` : `${letter} `),
  },
];

/** The text with spoken and run-together values as they are usually written: one view for each kind that it holds. */
export function respelled(text: string): UnwrappedText[] {
  const views: UnwrappedText[] = [];
  for (const { hint, pattern, read } of SPELLINGS) {
    const view = hint(text) ? rewrite(text, pattern, read) : undefined;
    if (view) views.push(view);
  }
  return views;
}
