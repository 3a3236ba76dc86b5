import { checkOptions, ConfigError, type Match } from '@phpclaw/core';
import { PhraseSet, type PhraseSetOptions } from '@phpclaw/normalize';
import { isEverydayEnglish } from './everyday-english.js';
import { INSERTIONS } from './phrases.js';

export type PhraseOptions = {
  /** Phrases to match as well as the built-in ones. */
  extraPhrases?: readonly string[];
  /** A match that lies inside one of these phrases passes. */
  allowPhrases?: readonly string[];
};

/** A guard's built-in phrases, with the user's additions and exceptions. */
export class PhraseList {
  readonly #extra: readonly string[];
  readonly #listed: readonly string[];
  readonly #set: PhraseSet;

  constructor(owner: string, builtIn: readonly string[], options: PhraseOptions, matching?: PhraseSetOptions) {
    checkOptions(owner, options, {
      extraPhrases: 'a list of non-empty strings',
      allowPhrases: 'a list of non-empty strings',
    });
    const { extraPhrases = [], allowPhrases = [] } = options;
    this.#extra = [...extraPhrases];
    this.#listed = [...builtIn, ...extraPhrases];
    try {
      this.#set = new PhraseSet(this.#listed, { ...matching, allow: allowPhrases, insertions: INSERTIONS });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new ConfigError(`${owner} cannot use its "extraPhrases" or "allowPhrases". ${error.message}`);
    }
  }

  find(text: string): Match[] {
    const matches = this.#set.find(text);
    if (matches.length === 0) return matches;
    // A phrase that the user lists is meant without exceptions.
    return matches.filter((match) => !isEverydayEnglish(text, match) || this.#extra.includes(match.rule));
  }

  /** Of the phrases that matched, the one listed first. */
  first(matches: readonly Match[]): string {
    const matched = new Set(matches.map(({ rule }) => rule));
    return this.#listed.find((phrase) => matched.has(phrase)) ?? '';
  }
}
