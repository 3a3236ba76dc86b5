import { UNFINISHED_PLACEHOLDER, type Vault } from './vault.js';

/** Restores a text that comes in chunks, holding back only what may be the start of a placeholder. */
export class Restorer {
  #held = '';

  constructor(private readonly vault: Vault | undefined) {}

  push(chunk: string): string {
    if (!this.vault?.size) return chunk;
    const text = this.#held + chunk;
    const tail = text.slice(Math.max(0, text.lastIndexOf('<')));
    this.#held = UNFINISHED_PLACEHOLDER.test(tail) ? tail : '';
    return this.vault.restore(text.slice(0, text.length - this.#held.length));
  }

  end(): string {
    return this.#held;
  }
}
