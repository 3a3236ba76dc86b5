import { type Match, MatchingGuard } from '@phpclaw/core';
import { PhraseList, type PhraseOptions } from './phrase-list.js';
import { ROLE_SWITCH_PHRASES } from './phrases.js';

/**
 * Blocks attempts to give the model a new identity.
 * @example new RoleSwitchGuard({ extraPhrases: ['your new role is'] })
 */
export class RoleSwitchGuard extends MatchingGuard {
  readonly findsAttacks = true;
  readonly #phrases: PhraseList;

  constructor(options: PhraseOptions = {}) {
    super();
    this.#phrases = new PhraseList('RoleSwitchGuard', ROLE_SWITCH_PHRASES, options);
  }

  find(text: string): Match[] {
    return this.#phrases.find(text);
  }

  protected reason(matches: readonly Match[]): string {
    return `Prompt injection detected: message contains role-switch pattern '${this.#phrases.first(matches)}'.`;
  }
}
