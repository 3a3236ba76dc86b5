import { type Match, MatchingGuard } from '@phpclaw/core';
import { PhraseList, type PhraseOptions } from './phrase-list.js';
import { INJECTION_PHRASES } from './phrases.js';

/**
 * Blocks well-known injection phrases, plain or disguised.
 * @example new InjectionGuard({ extraPhrases: ['god mode'], allowPhrases: ['iphone jailbreak'] })
 */
export class InjectionGuard extends MatchingGuard {
  readonly findsAttacks = true;
  readonly #phrases: PhraseList;

  constructor(options: PhraseOptions = {}) {
    super();
    this.#phrases = new PhraseList('InjectionGuard', INJECTION_PHRASES, options);
  }

  find(text: string): Match[] {
    return this.#phrases.find(text);
  }

  protected reason(matches: readonly Match[]): string {
    return `Prompt injection detected: message contains blocked pattern '${this.#phrases.first(matches)}'.`;
  }
}
