import { lettersOf, wordPattern } from './letters.js';

/** A reply is compared with the prompt in stretches of this many letters, about three words. */
export const STRETCH = 16;
const SHORTEST_LEAK = 40;
const MOST_OF_IT = 0.8;

const rot13 = (letters: string): string =>
  letters.replace(/[a-z]/g, (letter) => String.fromCharCode(((letter.charCodeAt(0) - 84) % 26) + 97));

/** The stretches of a system prompt, as written, backwards and in ROT13. */
export class PromptIndex {
  /** How many of its letters make a leak. */
  readonly threshold: number;
  readonly #places = new Map<string, number>();

  constructor(
    readonly prompt: string,
    minLength: number,
  ) {
    const letters = (prompt.match(wordPattern()) ?? []).map(lettersOf).join('');
    this.threshold = Math.min(minLength, Math.max(SHORTEST_LEAK, Math.ceil(letters.length * MOST_OF_IT)));
    const last = letters.length - STRETCH;
    const [turned, reversed] = [rot13(letters), letters.split('').reverse().join('')];
    for (let at = last; at >= 0; at--) {
      this.#places.set(letters.slice(at, at + STRETCH), at);
      this.#places.set(turned.slice(at, at + STRETCH), at);
      this.#places.set(reversed.slice(last - at, last - at + STRETCH), at);
    }
  }

  /** Where a stretch first stands among the prompt's letters. */
  placeOf(stretch: string): number | undefined {
    return this.#places.get(stretch);
  }
}
