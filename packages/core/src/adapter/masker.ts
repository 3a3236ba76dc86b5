import type { Verdict } from '../engine/verdict.js';
import type { Exchange } from '../exchange/exchange.js';
import type { StepOptions } from '../exchange/options.js';
import { HIGHEST_LIMITS } from '../text/limits.js';
import { mapStrings } from '../text/map-strings.js';
import { isTagged, labelIn } from '../text/placeholders.js';
import type { StoredHistories } from './stored-histories.js';

function messagesOf<Message>(verdict: Verdict<{ messages: Message[] }>): Message[] {
  if (!verdict.allowed) throw verdict.error;
  return verdict.messages;
}

/** Masks what goes to a provider beside a call to its model, or in place of one. Its methods reject on a block. */
export class Masker {
  readonly #options: StepOptions;
  readonly #histories: StoredHistories | undefined;
  readonly #trustSystem: boolean;

  /** @internal */
  constructor(
    readonly exchange: Exchange,
    options: StepOptions,
    histories: StoredHistories | undefined,
    trustSystem = true,
  ) {
    [this.#options, this.#histories, this.#trustSystem] = [options, histories, trustSystem];
  }

  /** Whether the chain hides anything at all. One that monitors does not. */
  get isEnforced(): boolean {
    const { monitor, protectors } = this.exchange.internals().policy();
    return !monitor && protectors.some(({ monitors }) => !monitors);
  }

  /** Cleans a chat that a model will read later, with every guard. It does not count as a request. */
  async admit<Message>(messages: readonly Message[]): Promise<Message[]> {
    const options = { ...this.#options, trustSystem: this.#trustSystem, followUp: true, rawResults: true };
    return messagesOf(await this.exchange.admit(messages, options));
  }

  /** Hides the private data in a chat that no model will answer. Attacks, lengths and rates are not judged. */
  async hideChat<Message>(messages: readonly Message[]): Promise<Message[]> {
    return messagesOf(await this.exchange.hide(messages, this.#trustSystem, this.#options));
  }

  /** The same for every string of a value. */
  async hide<Value>(value: Value): Promise<Value> {
    const [hidden] = await this.hideChat([{ role: 'user', metadata: value }]);
    return hidden!.metadata;
  }

  /** Writes `<EMAIL>` for the placeholder of any address, so that texts compare across callers. */
  withTypesAlone<Value>(masked: Value): Value {
    const typeOf = (name: string): string => (isTagged(name) ? `<${labelIn(name)}>` : name);
    return mapStrings(masked, { value: (text) => text.replace(/<\w{3,42}>/g, typeOf) }, HIGHEST_LIMITS) as Value;
  }

  /** Puts the values back into what the provider hands back as it was given. */
  restore<Value>(value: Value): Value {
    return this.exchange.vault.restore(value);
  }

  /** Keeps the masked values under the id of something that the provider stores. */
  async keep(id: string): Promise<void> {
    await this.#histories?.keep(id, this.exchange, true);
  }

  /** Takes in the values that were kept under an id, and says whether it is known. */
  async recall(id: string): Promise<boolean> {
    return (await this.#histories?.recall(id, this.exchange)) ?? false;
  }
}
