import { checkOptions, MatchingGuard, type Match } from '@phpclaw/core';
import { fold, PhraseSet } from '@phpclaw/normalize';
import { CALLS, findPhp, TAGS } from './find-php.js';
import { withoutAllowed } from './without-allowed.js';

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
  readonly #extra: PhraseSet | undefined;
  readonly #allowed: readonly string[];

  constructor(options: CodeInjectionOptions = {}) {
    super();
    checkOptions('CodeInjectionGuard', options, {
      extraPhrases: 'a list of non-empty strings',
      allowPhrases: 'a list of non-empty strings',
    });
    const { extraPhrases = [], allowPhrases = [] } = options;
    this.#extra = extraPhrases.length > 0 ? new PhraseSet(extraPhrases, { allow: allowPhrases }) : undefined;
    this.#allowed = allowPhrases.map((phrase) => fold(phrase).text.trim()).filter(Boolean);
  }

  find(text: string): Match[] {
    const folded = fold(text);
    return withoutAllowed(findPhp(folded), folded.text, this.#allowed)
      .map(({ rule, start, end }): Match => ({ rule, ...folded.span(start, end) }))
      .concat(this.#extra?.find(text) ?? [])
      .sort((a, b) => a.start - b.start);
  }

  protected reason(matches: readonly Match[]): string {
    const rule = BUILT_IN.find((name) => matches.some((match) => match.rule === name)) ?? matches[0]?.rule ?? '';
    return `Prompt blocked: message contains PHP ${TAGS.includes(rule) ? 'code' : 'code-injection'} pattern '${rule}'.`;
  }
}
