import { checkOptions } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import { PROTOCOL, PROTOCOL_VERSION } from '../support/shared.js';
import { HIGHEST_LIMITS } from './limits.js';
import { mapStrings } from './map-strings.js';
import { Masks } from './masks.js';
import { Restorer } from './restorer.js';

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
   * The placeholder for a value, the same each time. `rule` names it: `email` gives `<EMAIL_1>`. From then on, the
   * value is masked in every text that is inspected with this vault.
   */
  mask(rule: string, value: string): string {
    const held = this.open().hold(rule, value);
    held.wasRequested = true;
    return held.placeholder;
  }

  /** Puts the values back into a text, or into a copy of a structure. Unknown placeholders stay. */
  restore(text: string): string;
  restore<Value>(structure: Value): Value;
  restore(subject: unknown): unknown {
    if (this.size === 0) return subject;
    const restoreText = (text: string): string => new Restorer(this.open(), { unquotesNumbers: true }).end(text);
    return mapStrings(subject, { value: restoreText, key: restoreText }, HIGHEST_LIMITS);
  }
}
