import { checkOptions, ConfigError, MatchingGuard, type Match, type ScanContext, type Stages } from '@phpclaw/core';
import { LeakReader } from './leak/leak-reader.js';
import { PromptIndex, STRETCH } from './leak/prompt-index.js';
import { Readers } from './progress.js';

export type PromptLeakOptions = {
  /** A prompt to protect, beside the one that the exchange knows. */
  system?: string;
  /** How many of the prompt's letters, close together, make a leak. 200 by default, which is about 45 words. */
  minLength?: number;
};

/**
 * Blocks a reply that repeats the system prompt at length, re-spaced or encoded too.
 * @example new PromptLeakGuard({ system: SYSTEM_PROMPT })
 */
export class PromptLeakGuard extends MatchingGuard {
  readonly stages: Stages = { output: 'block' };
  readonly #options: PromptLeakOptions;
  readonly #readers = new Readers((context) => new LeakReader(this.#indexFor(context)));
  /** Most applications have one prompt, so the last one's index is kept. */
  #index: PromptIndex | undefined;
  #hasWarned = false;

  constructor(options: PromptLeakOptions = {}) {
    super();
    checkOptions('prompt_leak', options, { system: 'a string', minLength: 'a positive integer' });
    if ((options.minLength ?? STRETCH) < STRETCH)
      throw new ConfigError(`The prompt_leak option "minLength" must be at least ${STRETCH}.`);
    this.#options = { ...options };
  }

  find(text: string, context?: ScanContext): Match[] {
    return this.#readers.find(text, context);
  }

  pending(text: string, context?: ScanContext): number {
    return this.#readers.pending(text, context);
  }

  protected reason(): string {
    return 'The reply repeats the system prompt.';
  }

  #indexFor(context: ScanContext | undefined): PromptIndex | undefined {
    const { system = '', minLength = 200 } = this.#options;
    const prompt = [...new Set([system, ...(context?.exchange?.system ?? [])])].join('\n').trim();
    if (prompt !== '')
      return this.#index?.prompt === prompt ? this.#index : (this.#index = new PromptIndex(prompt, minLength));
    if (!this.#hasWarned)
      console.warn(
        'phpclaw: prompt_leak knows no system prompt, so it let a reply through unchecked. If the request has one, set the option "system" or pass it to exchange.admit(). If it has none, there is nothing to leak: set guards.prompt_leak to false.',
      );
    this.#hasWarned = true;
    return undefined;
  }
}
