import { checkOptions, MatchingGuard, type Match, type ScanContext } from '@phpclaw/core';
import { fold, PhraseSet } from '@phpclaw/normalize';
import { findStatements, PHRASES } from './find-statements.js';
import { completesStatement } from './grammar.js';
import { outsideMentions } from './mentions.js';
import { findOtherForms } from './other-forms.js';
import { isQuestion, outsideQuestions } from './questions.js';
import { findUnboundedUpdates } from './unbounded-updates.js';

export type DestructiveSqlOptions = {
  /** More phrases to block, matched as whole words. */
  extraPhrases?: readonly string[];
  /** A match that is one of these phrases, or lies inside one, passes. */
  allowPhrases?: readonly string[];
  /** Finds only statements that would run, and not a sentence, a search or a string that mentions one. Defaults to false. */
  statementsOnly?: boolean;
};

function runnable(phrases: readonly Match[], text: string): Match[] {
  const statements = [...phrases, ...findOtherForms(text)]
    .filter(({ rule, end }) => completesStatement(rule, text, end))
    .concat(findUnboundedUpdates(text))
    .sort((a, b) => a.start - b.start);
  return outsideMentions(statements, text);
}

/**
 * Blocks instructions to drop, truncate, alter or delete from a table, and lets questions about them through.
 * @example new DestructiveSqlGuard({ extraPhrases: ['drop view'] })
 */
export class DestructiveSqlGuard extends MatchingGuard {
  readonly rawInput = true;
  readonly #phrases: PhraseSet;
  readonly #statementsOnly: boolean;

  constructor(options: DestructiveSqlOptions = {}) {
    super();
    checkOptions('DestructiveSqlGuard', options, {
      extraPhrases: 'a list of non-empty strings',
      allowPhrases: 'a list of non-empty strings',
      statementsOnly: 'true or false',
    });
    this.#statementsOnly = options.statementsOnly ?? false;
    this.#phrases = new PhraseSet(options.extraPhrases ?? [], { allow: options.allowPhrases });
  }

  find(text: string, context?: ScanContext): Match[] {
    const stage = context?.stage ?? 'input';
    const folded = fold(text);
    const builtIn = findStatements(folded).map(({ rule, start, end }) => ({ rule, ...folded.span(start, end) }));
    const matches = this.#phrases.find(text, this.#statementsOnly ? runnable(builtIn, text) : builtIn);
    if (matches.length === 0 || (stage === 'input' && isQuestion(folded.text))) return [];
    return stage === 'tool_arguments' ? outsideQuestions(matches, text) : matches;
  }

  protected reason(matches: readonly Match[]): string {
    const rule = PHRASES.find((name) => matches.some((match) => match.rule === name)) ?? matches[0]?.rule ?? '';
    return `Destructive SQL blocked: message instructs '${rule}'.`;
  }
}
