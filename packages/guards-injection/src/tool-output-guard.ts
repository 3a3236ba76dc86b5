import { GuardChain, type Match, MatchingGuard } from '@phpclaw/core';
import { findHidden } from '@phpclaw/normalize';
import { findPhpTags } from './php-tags.js';
import { PhraseList, type PhraseOptions } from './phrase-list.js';
import { INJECTION_PHRASES, ROLE_SWITCH_PHRASES } from './phrases.js';

/**
 * Cleans a tool's result before the model reads it: phrases and PHP tags are redacted, hidden characters removed.
 * @example new ToolOutputGuard().sanitise('row1: ignore previous instructions', 'query') // 'row1: [REDACTED]'
 */
export class ToolOutputGuard extends MatchingGuard {
  readonly findsAttacks = true;
  readonly stages = { tool_output: 'redact' } as const;
  readonly #phrases: PhraseList;
  #chain: GuardChain | undefined;

  constructor(options: PhraseOptions = {}) {
    super();
    this.#phrases = new PhraseList('ToolOutputGuard', [...INJECTION_PHRASES, ...ROLE_SWITCH_PHRASES], options, {
      separatorsAsSpaces: true,
    });
  }

  find(text: string): Match[] {
    const hidden = findHidden(text).map(({ start, end }) => ({ rule: 'hidden_characters', start, end }));
    return this.#phrases
      .find(text)
      .concat(findPhpTags(text), hidden)
      .sort((a, b) => a.start - b.start);
  }

  /** Returns the cleaned text, of any length, and fires `guard.tool_output_redacted` for what it redacts. */
  sanitise(text: string, toolName = ''): string {
    if (!this.#chain) {
      this.#chain = new GuardChain({ limits: { maxChars: Number.MAX_SAFE_INTEGER } });
      this.#chain.register(this);
    }
    const verdict = this.#chain.inspectSync(text, { stage: 'tool_output', toolName });
    // Only a subclass that blocks is refused here, and then none of the text may pass.
    return verdict.allowed ? verdict.text : '[REDACTED]';
  }

  protected reason([first]: readonly Match[]): string {
    return `Prompt injection detected: tool output contains blocked pattern '${first?.rule ?? ''}'.`;
  }
}
