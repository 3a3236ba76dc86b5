import { Hits } from './hits.js';
import { addClass, addCue, holdsClass, startsOf } from './survey.js';

const NO_HITS = new Hits('', Object.freeze([]));

/**
 * Words that tell a guard where to look. All guards' cues are found in one pass, so one more costs next to nothing.
 * Letter case does not count, and a digit stands for any digit. A cue lasts as long as the process: make it once.
 * @example new Cue(['order ', 'invoice ']).in(text).all(/\w+ \d{6}/y)
 */
export class Cue {
  readonly #number: number;

  constructor(words: readonly string[]) {
    const given: unknown = words;
    if (!Array.isArray(given) || !words.every((word) => typeof word === 'string' && word !== ''))
      throw new TypeError('A cue takes a list of words, none of them empty.');
    this.#number = addCue(words);
  }

  /** Never `false` for a text that holds one of the words. Beyond ASCII, it may be `true` for one that does not. */
  mayBeIn(text: string): boolean {
    return startsOf(text, this.#number, 1) !== undefined;
  }

  in(text: string): Hits {
    // Words are noted where they end, so a long one comes after a short one inside it.
    const starts = startsOf(text, this.#number)?.sort((a, b) => a - b);
    return starts ? new Hits(text, starts) : NO_HITS;
  }
}

/**
 * Characters that the same pass looks out for. The pattern is tried on one character at a time.
 * @example if (!new CharacterClass(/[\d@]/).mayBeIn(text)) return [];
 */
export class CharacterClass {
  readonly #bit: number;

  constructor(pattern: RegExp) {
    this.#bit = addClass(pattern);
  }

  /** Never `false` for a text that holds such a character. */
  mayBeIn(text: string): boolean {
    return holdsClass(text, this.#bit);
  }
}
