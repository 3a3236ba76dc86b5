import { HIGHEST_LIMITS } from './limits.js';
import { mapStrings } from './map-strings.js';
import type { Match } from '../findings/finding.js';

// A shorter value turns up by chance, and a longer list would make the search quadratic.
const SHORTEST_RECURRING = 7;
const MOST_RECURRING = 64;

const PLACEHOLDER = /<[A-Z\d_]{1,32}_\d{1,9}>/g;
export const UNFINISHED_PLACEHOLDER = /^<[A-Z\d_]{0,42}$/;

type Contents = {
  values: Map<string, string>;
  placeholders: Map<string, string>;
  counts: Map<string, number>;
  reserved: Set<string>;
  recent: { rule: string; value: string }[];
};

function labelOf(rule: string): string {
  return (
    rule
      .slice(0, 32)
      .replace(/[^a-z\d]/gi, '_')
      .toUpperCase() || 'TEXT'
  );
}

/**
 * Holds the values behind placeholders such as `<EMAIL_1>`. Logging or stringifying it shows none of them.
 * @example verdict.vault.restore('I wrote to <EMAIL_1>.')
 */
export class Vault {
  // Most requests mask nothing, so the maps are made on first use.
  #contents: Contents | undefined;

  get #open(): Contents {
    return (this.#contents ??= {
      values: new Map(),
      placeholders: new Map(),
      counts: new Map(),
      reserved: new Set(),
      recent: [],
    });
  }

  /** How many values it holds. */
  get size(): number {
    return this.#contents?.values.size ?? 0;
  }

  /** @internal */
  holds(value: string): boolean {
    return this.#contents?.placeholders.has(value) ?? false;
  }

  /** @internal Keeps whatever already looks like a placeholder in `text` from being handed out. */
  reserve(text: string): void {
    if (!text.includes('<')) return;
    for (const [lookAlike] of text.matchAll(PLACEHOLDER)) this.#open.reserved.add(lookAlike);
  }

  /** The placeholder for a value, the same each time. `rule` names it: `email` gives `<EMAIL_1>`. */
  mask(rule: string, value: string): string {
    const { values, placeholders, counts, reserved, recent } = this.#open;
    let placeholder = placeholders.get(value);
    if (placeholder) return placeholder;
    const label = labelOf(rule);
    let count = counts.get(label) ?? 0;
    do placeholder = `<${label}_${++count}>`;
    while (reserved.has(placeholder));
    counts.set(label, count);
    placeholders.set(value, placeholder);
    values.set(placeholder, value);
    if (value.length >= SHORTEST_RECURRING && !value.includes('@') && recent.push({ rule, value }) > MOST_RECURRING)
      recent.shift();
    return placeholder;
  }

  /** @internal Where the newest values stand in a text. Addresses are left out, since they are found wherever they stand. */
  recurrences(text: string): Match[] {
    const matches: Match[] = [];
    for (const { rule, value } of this.#contents?.recent ?? []) {
      for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
        matches.push({ rule, start, end: start + value.length });
      }
    }
    return matches;
  }

  /** Puts the values back into a text, or into a copy of a structure. Unknown placeholders stay. */
  restore(text: string): string;
  restore<Value>(structure: Value): Value;
  restore(subject: unknown): unknown {
    const values = this.#contents?.values;
    if (!values?.size) return subject;
    const restoreText = (text: string): string => text.replace(PLACEHOLDER, (found) => values.get(found) ?? found);
    return mapStrings(subject, { value: restoreText, key: restoreText }, HIGHEST_LIMITS);
  }
}
