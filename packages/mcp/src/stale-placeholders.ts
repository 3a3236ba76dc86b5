import { Vault } from '@phpclaw/core';
import { stringsOf } from './strings-of.js';

/** No ordinary text counts this high. */
const NUMBERED_APART = /<[A-Z][A-Z\d_]{0,32}_\d{6}>/g;
const MOST_KEPT = 2000;

/** A model's context outlives the proxy. Each run numbers from elsewhere, so that an old placeholder gets no new value. */
export const vaultNumberedApart = (): Vault =>
  new Vault({ firstNumber: 100_000 + Math.floor(Math.random() * 800_000) });

const placeholdersIn = (value: unknown): string[] =>
  [...stringsOf(value)].flatMap((text) => text.match(NUMBERED_APART) ?? []);

/** Tells a placeholder of an earlier run from one that a server's own text had. */
export class StalePlaceholders {
  readonly #original = new Set<string>();

  note(given: unknown): void {
    for (const placeholder of placeholdersIn(given))
      if (this.#original.size < MOST_KEPT) this.#original.add(placeholder);
  }

  areIn(restoredArgs: unknown): boolean {
    return placeholdersIn(restoredArgs).some((placeholder) => !this.#original.has(placeholder));
  }
}
