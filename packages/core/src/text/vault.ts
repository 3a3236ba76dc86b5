import { checkOptions } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import { PROTOCOL, PROTOCOL_VERSION } from '../support/shared.js';
import { withoutWww } from './hosts.js';
import { HIGHEST_LIMITS } from './limits.js';
import { Masks } from './masks.js';
import { restoreValue } from './restore-value.js';

/** A placeholder's number has nine digits at most. */
const HIGHEST_FIRST_NUMBER = 900_000_000;

/**
 * Holds the values behind placeholders such as `<EMAIL_1>`. Logging or stringifying it shows none of them.
 * @example verdict.vault.restore('I wrote to <EMAIL_1>.')
 */
export class Vault {
  // Most requests mask nothing, so the maps are made on first use.
  #masks: Masks | undefined;
  readonly #firstNumber: number;

  /** `firstNumber` keeps this vault's placeholders apart from those of another that the same model has seen. */
  constructor(options?: { firstNumber?: number }) {
    if (options !== undefined) checkOptions('Vault', options, { firstNumber: 'a positive integer' });
    this.#firstNumber = options?.firstNumber ?? 1;
    if (this.#firstNumber > HIGHEST_FIRST_NUMBER)
      throw new ConfigError(`The Vault option "firstNumber" must be at most ${HIGHEST_FIRST_NUMBER}.`);
  }

  /** @internal */
  get [PROTOCOL](): number {
    return PROTOCOL_VERSION;
  }

  /** How many values it holds. */
  get size(): number {
    return this.#masks?.size ?? 0;
  }

  /** @internal */
  get weight(): number {
    return this.#masks?.weight ?? 0;
  }

  /** @internal A method, since a log would show what a getter gives. */
  open(): Masks {
    return (this.#masks ??= new Masks(this.#firstNumber));
  }

  /**
   * The placeholder for a value, the same each time. `rule` names it: `email` gives `<EMAIL_…>`. From then on, the
   * value is masked in every text that is inspected with this vault.
   */
  mask(rule: string, value: string): string {
    const masks = this.open();
    const { weight } = masks;
    const { placeholder, foundAfter } = masks.hold({ rule, value });
    if (foundAfter !== undefined) masks.note('everywhere', placeholder);
    if (masks.weight > weight) masks.revision++;
    return placeholder;
  }

  /** Lets values be restored into the URLs of this host, as if the user had named it. */
  allowHost(host: string): this {
    if (typeof host !== 'string' || !/^[^\s/:*@]+$/.test(host))
      throw new ConfigError('allowHost() takes the name of one host, such as "api.shop.example".');
    this.open().note('hosts', withoutWww(host));
    return this;
  }

  /**
   * Puts the values back into a text, or into a copy of a structure. Unknown placeholders stay, and so does one in the
   * URL of a host that is not allowed.
   */
  restore(text: string): string;
  restore<Value>(structure: Value): Value;
  restore(subject: unknown): unknown {
    if (this.size === 0) return subject;
    return restoreValue(this.open(), subject, HIGHEST_LIMITS, () => ({ unquotesNumbers: true, isCopy: true }));
  }
}
