import type { ScanContext } from '../contract/contract.js';
import { Restorer } from '../text/restorer.js';
import { Vault } from '../text/vault.js';
import { OutputFilter } from './output-filter.js';
import type { Policy } from './policy.js';

/** Part of a reply that has passed the guards: with its placeholders, and restored. */
export type Checked = { masked: string; text: string };

type Hooks = { onStart?: () => Promise<void>; onEnd: (whole: Checked) => Promise<void> | undefined };

/** Checks a reply that comes in chunks, then restores it. Its methods reject on a block. */
export class ReplyStream {
  readonly #filter: OutputFilter;
  readonly #restorer: Restorer;
  readonly #whole: Checked = { masked: '', text: '' };
  #starting: Promise<void> | undefined;

  constructor(
    policy: Policy,
    context: ScanContext,
    private readonly hooks?: Hooks,
  ) {
    this.#filter = new OutputFilter(policy, context);
    // Without a vault of the caller's, nobody has asked for anything to be restored.
    this.#restorer = new Restorer((context.vault ?? new Vault()).open());
  }

  async push(chunk: string): Promise<Checked> {
    if (this.hooks?.onStart) await (this.#starting ??= this.hooks.onStart());
    const masked = await this.#filter.push(chunk);
    return this.#gathered({ masked, text: this.#restorer.push(masked) });
  }

  async end(): Promise<Checked> {
    const masked = await this.#filter.end();
    const last = this.#gathered({ masked, text: this.#restorer.end(masked) });
    await this.hooks?.onEnd(this.#whole);
    return last;
  }

  #gathered(part: Checked): Checked {
    if (this.hooks) {
      this.#whole.masked += part.masked;
      this.#whole.text += part.text;
    }
    return part;
  }
}
