import { checkOptions, MatchingGuard, type Match, type ScanContext } from '@phpclaw/core';
import { findHidden } from '@phpclaw/normalize';

// In the order in which they are reported.
const REASONS = {
  bidi: 'message contains Unicode bidirectional override characters.',
  separator: 'message contains hidden Unicode separator characters between visible text.',
  invisible_only: 'message consists entirely of invisible Unicode characters.',
  smuggled: 'message contains text hidden in invisible Unicode characters.',
  stray: 'message contains invisible Unicode characters.',
};

const VISIBLE = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB]/u;

/**
 * Blocks hidden and reordered text, and lets through the invisible characters that emoji and scripts need.
 * @example new UnicodeGuard().scan('pass\u200Bword') // throws
 */
export class UnicodeGuard extends MatchingGuard {
  constructor(options: Record<string, never> = {}) {
    super();
    checkOptions('UnicodeGuard', options, {});
  }

  find(text: string, context?: ScanContext): Match[] {
    const runs = findHidden(text);
    if (runs.length === 0) return [];
    const blank = !VISIBLE.test(text);
    // A stray mark is no reason to refuse a person's message, but it is cleaned out of what tools and models give.
    const keepsStrays = context?.stage !== 'tool_output' && context?.stage !== 'output';
    return runs
      .map(({ kind, start, end }) => ({ rule: blank && kind !== 'bidi' ? 'invisible_only' : kind, start, end }))
      .filter(({ rule }) => rule !== 'stray' || !keepsStrays);
  }

  protected reason(matches: readonly Match[]): string {
    const [, reason] = Object.entries(REASONS).find(([name]) => matches.some(({ rule }) => rule === name))!;
    return `Prompt injection detected: ${reason}`;
  }
}
