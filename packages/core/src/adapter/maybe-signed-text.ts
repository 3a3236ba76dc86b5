import { GuardException } from '../findings/guard-exception.js';
import type { ModelStep } from './model-step.js';

type Draft = ReturnType<ModelStep<unknown>['stream']>;

/**
 * A streamed text that may turn out to be signed, such as reasoning. Signed text must stay as it was written, other text
 * must be checked, and the signature comes last. So text leaves while both would read the same, and the rest waits.
 */
export class MaybeSignedText {
  #draft: Draft | undefined;
  #shown = '';
  #held = '';

  /** `checkWhole` checks the whole text, in a part with whatever signature has come by then. */
  constructor(
    step: ModelStep<unknown>,
    private readonly checkWhole: (written: string) => Promise<string>,
  ) {
    this.#draft = step.stream({ draft: true });
  }

  async push(piece: string): Promise<string> {
    this.#held += piece;
    const checked = await this.#draft?.push(piece).catch((error: unknown) => {
      if (!(error instanceof GuardException)) throw error;
    });
    if (typeof checked !== 'string' || !this.#held.startsWith(checked)) {
      this.#draft = undefined;
      return '';
    }
    this.#shown += checked;
    this.#held = this.#held.slice(checked.length);
    return checked;
  }

  async end(): Promise<string> {
    const whole = await this.checkWhole(this.#shown + this.#held);
    return whole.slice(this.#shown.length);
  }
}
