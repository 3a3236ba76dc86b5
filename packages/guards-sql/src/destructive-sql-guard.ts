import { checkOptions, MatchingGuard, type Match, type ScanContext } from '@phpclaw/core';
import { fold, PhraseSet } from '@phpclaw/normalize';
import { findStatements, PHRASES } from './find-statements.js';
import { isQuestion, outsideQuestions } from './questions.js';

export type DestructiveSqlOptions = {
  /** More phrases to block, matched as whole words. */
  extraPhrases?: readonly string[];
  /** A match that is one of these phrases, or lies inside one, passes. */
  allowPhrases?: readonly string[];
};

/**
 * Blocks instructions to drop, truncate, alter or delete from a table, and lets questions about them through.
 * @example new DestructiveSqlGuard({ extraPhrases: ['drop view'] })
 */
export class DestructiveSqlGuard extends MatchingGuard {
  readonly rawInput = true;
  readonly #phrases: PhraseSet;

  constructor(options: DestructiveSqlOptions = {}) {
    super();
    checkOptions('DestructiveSqlGuard', options, {
      extraPhrases: 'a list of non-empty strings',
      allowPhrases: 'a list of non-empty strings',
    });
    this.#phrases = new PhraseSet(options.extraPhrases ?? [], { allow: options.allowPhrases });
  }

  find(text: string, context?: ScanContext): Match[] {
    const stage = context?.stage ?? 'input';
    const folded = fold(text);
    const builtIn = findStatements(folded).map(({ rule, start, end }) => ({ rule, ...folded.span(start, end) }));
    const matches = this.#phrases.find(text, builtIn);
    if (matches.length === 0 || (stage === 'input' && isQuestion(folded.text))) return [];
    return stage === 'tool_arguments' ? outsideQuestions(matches, text) : matches;
  }

  protected reason(matches: readonly Match[]): string {
    const rule = PHRASES.find((name) => matches.some((match) => match.rule === name)) ?? matches[0]?.rule ?? '';
    return `Destructive SQL blocked: message instructs '${rule}'.`;
  }
}
