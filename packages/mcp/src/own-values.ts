import { exactJson, type Vault } from '@phpclaw/core';
import { isSame } from './is-same.js';

const PLACEHOLDER = /<[A-Z\d_]{1,32}_([a-z\d]+)>/g;

const tagsIn = (value: unknown): string[] =>
  Array.from(exactJson.stringify(value).matchAll(PLACEHOLDER), ([, tag]) => tag!);

/**
 * The masked values that one server gave, in an exchange that it shares with others. No policy judges a resource's
 * address or an answer to sampling, so another server's value must not be restored there.
 */
export class OwnValues {
  readonly #tags = new Set<string>();

  note(given: unknown, cleaned: unknown): void {
    const echoed = new Set(tagsIn(given));
    for (const tag of tagsIn(cleaned)) if (!echoed.has(tag)) this.#tags.add(tag);
  }

  /** The vault knows all the spellings of a placeholder, so it is tried on a copy from which this server's are gone. */
  holdsOthers(value: unknown, vault: Vault): boolean {
    const json = exactJson
      .stringify(value)
      .replace(/_([a-z\d]+)/gi, (whole, tag: string) => (this.#tags.has(tag.toLowerCase()) ? '' : whole));
    const rest: unknown = JSON.parse(json);
    return !isSame(rest, vault.restore(rest));
  }
}
