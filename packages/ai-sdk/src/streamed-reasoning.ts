import { GuardException } from '@phpclaw/core';
import type { ByProvider } from './parts.js';
import type { Reply } from './reply.js';

/**
 * Signed reasoning must stay as it was written, other reasoning must be checked, and a signature comes last. So this
 * lets text out while both would read the same, and holds the rest until the end.
 */
export class StreamedReasoning {
  providerMetadata: ByProvider | undefined;
  readonly #reply: Reply;
  #draft: ReturnType<Reply['step']['stream']> | undefined;
  #sent = '';
  #held = '';

  constructor(reply: Reply) {
    this.#reply = reply;
    this.#draft = reply.step.stream({ draft: true });
  }

  async push(delta: string): Promise<string> {
    this.#held += delta;
    const checked = await this.#draft?.push(delta).catch((error: unknown) => {
      if (!(error instanceof GuardException)) throw error;
    });
    if (typeof checked !== 'string' || !this.#held.startsWith(checked)) {
      this.#draft = undefined;
      return '';
    }
    this.#sent += checked;
    this.#held = this.#held.slice(checked.length);
    return checked;
  }

  async end(): Promise<string> {
    const { providerMetadata } = this;
    const { text } = await this.#reply.check({ type: 'reasoning', text: this.#sent + this.#held, providerMetadata });
    return text!.slice(this.#sent.length);
  }
}
