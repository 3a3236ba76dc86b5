const JOINED_BEFORE = /(?:[\p{Ll}\p{N}_@]|[\p{Ll}\p{N}][.+'-]|\d,)$/u;
const JOINED_AFTER = /^(?:[\p{Ll}\p{N}_@]|[.+-][\p{Ll}\p{N}]|,\d{3}\b)/u;

/** Whether a span of lower-case text is a whole value: `ann@lamps.example` is not, in `jo.ann@lamps.example.org`. */
export const standsAlone = (text: string, start: number, end: number): boolean =>
  !JOINED_BEFORE.test(text.slice(Math.max(0, start - 2), start)) && !JOINED_AFTER.test(text.slice(end, end + 5));

/** The offsets at which a value stands alone. Both are in lower case. */
export function* mentionsOf(value: string, text: string): Generator<number> {
  if (value === '') return;
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length))
    if (standsAlone(text, at, at + value.length)) yield at;
}

export const mentions = (value: string, text: string): boolean => !mentionsOf(value, text).next().done;

const GAP = '[^a-z\\d\\0\\u00C0-\\u1FFF\\u3040-\\uD7FF]';
const SPELT_SIGN = '\\b(?:at|dot)\\b';
const BETWEEN_WORDS = new RegExp(`${SPELT_SIGN}|${GAP}+`, 'g');
/** So many letters tell a value from any other. */
const LONGEST_SPELLING = 80;

const wordsIn = (text: string): string[] => text.split(BETWEEN_WORDS).filter(Boolean);

/** Only the letters and digits of lower-case text, so that spacing and "ann [at] lamps dot example" change nothing. */
export const skeletonOf = (text: string): string => text.replace(BETWEEN_WORDS, '');

/** Finds a lower-case value's skeleton in any text. Each step has one way to match, so it never backtracks far. */
export function spellingOf(value: string): RegExp {
  const words = wordsIn(wordsIn(value).join(' ').slice(0, LONGEST_SPELLING));
  const sign = `${GAP}*(?:${SPELT_SIGN}${GAP}*|(?!${SPELT_SIGN}))`;
  return new RegExp(words.map((word) => word.split('').join(`${GAP}*`)).join(sign), 'i');
}
