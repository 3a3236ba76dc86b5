import type { ScanContext } from '../contract/contract.js';
import { Restorer, type RestoreOptions } from '../text/restorer.js';
import { Vault } from '../text/vault.js';
import { OutputFilter } from './output-filter.js';
import type { Policy } from './policy.js';

/** Part of a reply that has passed the guards: with its placeholders, and restored. */
export type Checked = { masked: string; text: string };

/** Checks a reply that comes in chunks, then restores it. Its methods reject on a block. */
export class ReplyStream {
  readonly #filter: OutputFilter;
  readonly #restorer: Restorer;
  /** All that has left so far, if there is an `onEnd`. */
  readonly whole: Checked = { masked: '', text: '' };

  constructor(
    policy: Policy,
    context: ScanContext,
    options?: RestoreOptions,
    private readonly onEnd?: (whole: Checked) => void,
  ) {
    this.#filter = new OutputFilter(policy, context);
    // Without a vault of the caller's, nobody has asked for anything to be restored.
    this.#restorer = new Restorer((context.vault ?? new Vault()).open(), options);
  }

  async push(chunk: string): Promise<Checked> {
    const masked = await this.#filter.push(chunk);
    return this.#gathered({ masked, text: this.#restorer.push(masked) });
  }

  async end(): Promise<Checked> {
    const masked = await this.#filter.end();
    const last = this.#gathered({ masked, text: this.#restorer.end(masked) });
    this.onEnd?.(this.whole);
    return last;
  }

  #gathered(part: Checked): Checked {
    if (this.onEnd) {
      this.whole.masked += part.masked;
      this.whole.text += part.text;
    }
    return part;
  }
}
