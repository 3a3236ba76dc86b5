import type { Held, Masks } from './masks.js';
import { placeholdersIn, standIn, unfinishedFrom } from './placeholders.js';
import { LOOK_AHEAD, Surroundings } from './surroundings.js';

export type RestoreOptions = {
  /** Gives a number back without the quotes that masking put around it. For whole texts only. */
  unquotesNumbers?: boolean;
  /** The whole text is an address. */
  isUrl?: boolean;
  /** Decides on each value, given the host of the URL that it would go into. Without it, all are filled in. */
  mayFill?: (held: Held, host: string | undefined) => boolean;
};

const HTML_ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** The value, escaped as its placeholder was, and so that a JSON string stays one. */
function spell({ value, wasInJson }: Held, written: string, inJsonString: boolean): string {
  if (written.startsWith('%')) return encodeURIComponent(value.toWellFormed());
  const escaped = written.startsWith('&') ? value.replace(/[&<>"]/g, (sign) => HTML_ESCAPES[sign]!) : value;
  return inJsonString && !wasInJson ? JSON.stringify(escaped).slice(1, -1) : escaped;
}

/** Restores a text, whole or in chunks. It holds back only what may be the start of a placeholder. */
export class Restorer {
  readonly #surroundings: Surroundings;
  #waiting = '';

  constructor(
    private readonly masks: Masks,
    private readonly options: RestoreOptions = {},
  ) {
    this.#surroundings = new Surroundings(options.isUrl);
  }

  push(chunk: string): string {
    return this.#restore(chunk, false);
  }

  end(chunk: string = ''): string {
    return this.#restore(chunk, true);
  }

  #restore(chunk: string, isLast: boolean): string {
    const text = this.#waiting + chunk;
    const surroundings = this.#surroundings;
    let restored = '';
    let copied = 0;
    for (const { name, start, end } of placeholdersIn(text)) {
      const held = this.masks.get(name);
      if (!held) continue;
      const before = text.slice(copied, start);
      surroundings.advance(before);
      const after = text.slice(end, end + LOOK_AHEAD);
      if (!isLast && this.options.mayFill && surroundings.waitsFor(after)) {
        this.#waiting = text.slice(start);
        return restored + before;
      }
      const written = text.slice(start, end);
      const isFilled = this.options.mayFill?.(held, surroundings.hostAround(after)) ?? true;
      const isUnquoted =
        isFilled && held.wasNumber && this.options.unquotesNumbers && before.endsWith('"') && after.startsWith('"');
      restored += isUnquoted ? before.slice(0, -1) : before;
      restored += isFilled ? spell(held, written, surroundings.json.inString) : written;
      surroundings.advance(standIn(name) + (isUnquoted ? '"' : ''));
      copied = isUnquoted ? end + 1 : end;
    }
    if (isLast) return restored + text.slice(copied);
    const settled = this.masks.size > 0 ? copied + unfinishedFrom(text.slice(copied)) : text.length;
    const rest = text.slice(copied, settled);
    surroundings.advance(rest);
    this.#waiting = text.slice(settled);
    return restored + rest;
  }
}
