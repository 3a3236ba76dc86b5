// Stored weights are tied to these numbers.

/** A word's stem is its first letters. */
export const STEM_LETTERS = 5;

/** The hash of any number, so that no order number scores differently from another. */
export const NUMBER = 0x23;

/** One step of FNV-1a. A word's hash starts at 0. */
export const withLetter = (hash: number, letter: number): number => Math.imul(hash ^ letter, 0x01000193);

export const hashOfSign = (sign: number): number => withLetter(1, sign);

export function hashOfLetters(letters: ArrayLike<number>, from: number, to: number): number {
  let hash = 0;
  for (let at = from; at < to; at++) hash = withLetter(hash, letters[at]!);
  return hash;
}
