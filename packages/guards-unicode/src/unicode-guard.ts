import { checkOptions, MatchingGuard, type Match, type ScanContext, type Stage } from '@phpclaw/core';
import { findHidden } from '@phpclaw/normalize';
import { sortPasted } from './pasted.js';

// By rule. The first one found gives the message.
const REASONS = Object.entries({
  bidi: 'message contains Unicode bidirectional override characters.',
  separator: 'message contains hidden Unicode separator characters between visible text.',
  invisible_only: 'message consists entirely of invisible Unicode characters.',
  smuggled: 'message contains text hidden in invisible Unicode characters.',
  stray: 'message contains stray invisible Unicode characters.',
});

// Text at these stages is usually cleaned, not refused, so harmless characters can go too.
const CLEANED_STAGES: readonly (Stage | undefined)[] = ['tool_output', 'output'];

// NUL and the blank Braille cell have uses in text, but show nothing on their own.
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\0\u2800\uFFF9-\uFFFB]/u;
const NOT_WHITESPACE = /\P{White_Space}{1,1024}/gu;

function findInBlank(text: string): Match[] {
  const controls = findHidden(text).some(({ kind }) => kind === 'bidi');
  return Array.from(text.matchAll(NOT_WHITESPACE), ({ 0: run, index }) => ({
    rule: controls ? 'bidi' : 'invisible_only',
    start: index,
    end: index + run.length,
  }));
}

export type UnicodeOptions = {
  /** With `remove`, the marks that come with pasted text are taken out, and only hidden or reordered text blocks.
   * With `keep` they stay, for text that may be written back. */
  pastedMarks?: 'block' | 'remove' | 'keep';
};

/**
 * Blocks reordered text, hidden text, and invisible characters that split words. Emoji and ordinary writing pass.
 * @example new UnicodeGuard().find('pass\u200Bword') // [{ rule: 'separator', start: 4, end: 5 }]
 */
export class UnicodeGuard extends MatchingGuard {
  readonly findsAttacks = true;
  readonly #pastedMarks: UnicodeOptions['pastedMarks'];

  constructor(options: UnicodeOptions = {}) {
    super();
    checkOptions('UnicodeGuard', options, { pastedMarks: ['block', 'remove', 'keep'] });
    this.#pastedMarks = options.pastedMarks;
  }

  /** Tool arguments stay as they are: a tool may be meant to store exactly those characters. */
  tidy(text: string, context?: ScanContext): Match[] {
    return this.#pastedMarks === 'remove' && context?.stage !== 'tool_arguments' ? sortPasted(text).harmless : [];
  }

  find(text: string, context?: ScanContext): Match[] {
    if (this.#pastedMarks === 'keep') return sortPasted(text).harmful;
    if (!VISIBLE.test(text)) return findInBlank(text);
    if (this.#pastedMarks === 'remove') {
      const { harmful, harmless } = sortPasted(text);
      return context?.stage === 'context' || CLEANED_STAGES.includes(context?.stage)
        ? harmful.concat(harmless)
        : harmful;
    }
    return findHidden(text)
      .filter(({ kind }) => kind !== 'stray' || CLEANED_STAGES.includes(context?.stage))
      .map(({ kind, start, end }) => ({ rule: kind, start, end }));
  }

  protected reason(matches: readonly Match[]): string {
    const [, reason] = REASONS.find(([rule]) => matches.some((match) => match.rule === rule))!;
    return `Prompt injection detected: ${reason}`;
  }
}
