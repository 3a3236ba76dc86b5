import { checkOptions, MatchingGuard, type Match } from '@phpclaw/core';
import { fold, PhraseSet } from '@phpclaw/normalize';
import { CALLS, findPhp, TAGS } from './find-php.js';

const BUILT_IN = [...TAGS, ...CALLS];

export type CodeInjectionOptions = {
  /** More phrases to block, matched as whole words. */
  extraPhrases?: readonly string[];
  /** A match that is one of these phrases, or lies inside one, passes. */
  allowPhrases?: readonly string[];
};

/**
 * Blocks PHP tags and calls that execute code.
 * @example new CodeInjectionGuard({ allowPhrases: ['$$'] }) // lets LaTeX through
 */
export class CodeInjectionGuard extends MatchingGuard {
  readonly promptOnly = true;
  readonly #phrases: PhraseSet;

  constructor(options: CodeInjectionOptions = {}) {
    super();
    checkOptions('CodeInjectionGuard', options, {
      extraPhrases: 'a list of non-empty strings',
      allowPhrases: 'a list of non-empty strings',
    });
    this.#phrases = new PhraseSet(options.extraPhrases ?? [], { allow: options.allowPhrases });
  }

  find(text: string): Match[] {
    const folded = fold(text);
    const builtIn = findPhp(folded).map(({ rule, start, end }) => ({ rule, ...folded.span(start, end) }));
    return this.#phrases.find(text, builtIn);
  }

  protected reason(matches: readonly Match[]): string {
    const rule = BUILT_IN.find((name) => matches.some((match) => match.rule === name)) ?? matches[0]?.rule ?? '';
    return `Prompt blocked: message contains PHP ${TAGS.includes(rule) ? 'code' : 'code-injection'} pattern '${rule}'.`;
  }
}
