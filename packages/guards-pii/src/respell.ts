import { rewrite, type UnwrappedText } from '@phpclaw/normalize';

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

type Spelling = { hint: RegExp; pattern: RegExp; read: (written: string) => string };

const SPELLINGS: readonly Spelling[] = [
  {
    hint: /(?:ero|ne|wo|ree|our|ive|ix|ven|ght|oh)[ ,-]{1,2}(?:zero|one|two|three|four|five|six|seven|eight|nine)/i,
    pattern: new RegExp(String.raw`\b${DIGIT_WORD}(?:[ ,-]{1,2}${DIGIT_WORD}){5,24}\b`, 'gi'),
    read: readDigits,
  },
  {
    hint: / dot /,
    pattern: new RegExp(SPOKEN_ADDRESS, 'gi'),
    read: (written) => written.replace(/ dot /gi, '.').replace(/ at /i, '@'),
  },
  // A transcript has a comma for each pause.
  {
    hint: /, \d{4}, /,
    pattern: /\d{4}(?:, \d{4}){3}(?<=card\D{1,24}.{22})/gi,
    read: (written) => written.replaceAll(',', ''),
  },
  // Text that is taken from a page or a PDF loses the space between a value and the labels around it.
  {
    hint: /\d{4}[A-Z]|(?:er|rd|ne)\d{3}/,
    pattern:
      /[A-Za-z](?:(?<=[Nn]um[bm]er|[Cc]ard|[Pp]hone)(?=\d[\d -]{7})|(?<=\d{4}[A-Z])(?=[a-z]{3,16}(?:[\s:]|\d\d\/|$)|(?<=B)IC|(?<=S)WIFT))/g,
    read: (letter) => (/[A-Z]/.test(letter) ? ` ${letter}` : `${letter} `),
  },
];

/** The text with spoken and run-together values as they are usually written: one view for each kind that it holds. */
export function respelled(text: string): UnwrappedText[] {
  return SPELLINGS.flatMap(({ hint, pattern, read }) => (hint.test(text) && rewrite(text, pattern, read)) || []);
}
