import type { Exchange } from '../exchange/exchange.js';
import type { AdmitOptions } from '../exchange/options.js';
import type { Continuity } from './continuity.js';

/** Masks what goes to a provider beside a call to its model, or in place of one. Its methods reject on a block. */
export class Masker {
  readonly #options: AdmitOptions;
  readonly #continuity: Continuity;

  /** @internal */
  constructor(
    readonly exchange: Exchange,
    options: AdmitOptions,
    continuity: Continuity,
  ) {
    this.#options = { ...options, followUp: true };
    this.#continuity = continuity;
  }

  /** Whether the chain hides anything at all. One that monitors does not. */
  get isEnforced(): boolean {
    return this.exchange.hidesData();
  }

  /** Cleans a chat that a model will read later, with every guard. It does not count as a request. */
  admit<Message>(messages: readonly Message[]): Promise<Message[]> {
    return this.#admitTo(this.exchange, messages);
  }

  /** Hides the private data in a chat that no model will answer. Attacks, lengths and rates are not judged. */
  hideChat<Message>(messages: readonly Message[]): Promise<Message[]> {
    return this.#admitTo(this.exchange.hidingOnly(), messages);
  }

  /** The same for every string of a value. */
  async hide<Value>(value: Value): Promise<Value> {
    const [hidden] = await this.hideChat([{ role: 'user', metadata: value }]);
    return hidden!.metadata;
  }

  /** Puts the values back into what the provider hands back as it was given. */
  restore<Value>(value: Value): Value {
    return this.exchange.vault.restore(value);
  }

  /** Keeps the masked values under the id of something that the provider stores. */
  keep(id: string): void {
    this.#continuity.keepAs(this.exchange, id);
  }

  /** Takes in the values that were kept under an id, and says whether it is known. */
  recall(id: string): boolean {
    return this.#continuity.recall(this.exchange, id);
  }

  async #admitTo<Message>(exchange: Exchange, messages: readonly Message[]): Promise<Message[]> {
    const verdict = await exchange.admit(messages, this.#options);
    if (!verdict.allowed) throw verdict.error;
    return verdict.messages;
  }
}
