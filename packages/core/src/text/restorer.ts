import { mayGoToHost, wasReadInUrl } from './hosts.js';
import type { MaskedValue, Masks } from './masks.js';
import { placeholdersIn, standIn, unfinishedFrom, type Spelling } from './placeholders.js';
import { LOOK_AHEAD, Surroundings } from './surroundings.js';

/** A value that is about to take the place of its placeholder. */
export type Filling = {
  held: MaskedValue;
  /** The value, escaped for the JSON, HTML or URL around it. */
  spelled: string;
  /** The placeholder, where it stands. */
  at: Spelling;
  /** Set in a URL: whether the value may go to its host, and whether it was read in this very part of such a URL. */
  url?: { isAllowed: boolean; isSource: boolean };
};

export type RestoreOptions = {
  /** Gives a number back without the quotes that masking put around it. For whole texts only. */
  unquotesNumbers?: boolean;
  /** The text may be one that was read, so a value that had escapes keeps them, and a URL ends at a separator. */
  isCopy?: boolean;
  /** The whole text is an address. */
  isUrl?: boolean;
  /** Gives what to write, or nothing to leave the placeholder. For whole texts only. */
  fill?: (filling: Filling) => string | undefined;
};

const HTML_ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const percentEncoded = (value: string): string =>
  encodeURIComponent(value.toWellFormed()).replace(/['()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);

/** A text with every value as it was read. For our own use: it asks nothing of where the values go. */
export function reveal(masks: Masks, text: string): string {
  if (masks.size === 0) return text;
  let [revealed, copied] = ['', 0];
  for (const { name, start, end } of placeholdersIn(text)) {
    revealed += text.slice(copied, start) + (masks.get(name)?.value ?? text.slice(start, end));
    copied = end;
  }
  return revealed + text.slice(copied);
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
    let unfinished = isLast || this.masks.size === 0 ? text.length : unfinishedFrom(text);
    let restored = '';
    let copied = 0;
    for (const at of placeholdersIn(text)) {
      const held = this.masks.get(at.name);
      if (!held) continue;
      // Its closing bracket, or more of a longer word, may yet come.
      if (at.isBare && at.end > unfinished) {
        unfinished = Math.max(copied, Math.min(unfinished, at.start));
        break;
      }
      const before = text.slice(copied, at.start);
      surroundings.advance(before);
      const after = text.slice(at.end, at.end + LOOK_AHEAD);
      if (!isLast && surroundings.waitsFor(after)) {
        this.#waiting = text.slice(at.start);
        return restored + before;
      }
      const written = text.slice(at.start, at.end);
      const filled = this.#fill(held, at, written, surroundings.hostAround(after));
      const isQuotedNumber = filled !== undefined && held.wasNumber && before.endsWith('"') && after.startsWith('"');
      const unquotes = isQuotedNumber && this.options.unquotesNumbers && this.#wasNumberHere(held);
      restored += (unquotes ? before.slice(0, -1) : before) + (filled ?? written);
      surroundings.advance(standIn(at.name) + (unquotes ? '"' : ''));
      copied = unquotes ? at.end + 1 : at.end;
    }
    const settled = unfinished >= copied ? unfinished : copied + unfinishedFrom(text.slice(copied));
    const rest = text.slice(copied, isLast ? text.length : settled);
    if (!isLast) surroundings.advance(rest);
    this.#waiting = text.slice(settled);
    return restored + rest;
  }

  #wasNumberHere({ placeholder }: MaskedValue): boolean {
    return [this.#surroundings.jsonKey, '*'].some((key) => this.masks.notes('in field').has(`${placeholder} ${key}`));
  }

  #fill(held: MaskedValue, at: Spelling, written: string, host: string | undefined): string | undefined {
    const { masks, options } = this;
    const { partOfUrl, mayHaveLeftUrl } = this.#surroundings;
    const isInUrl = host !== undefined && !(options.isCopy && options.fill && mayHaveLeftUrl);
    const url = isInUrl
      ? { isAllowed: mayGoToHost(masks, held, host), isSource: wasReadInUrl(masks, held, host, partOfUrl) }
      : undefined;
    const spelled = this.#spell(held, written, url);
    if (options.fill) return options.fill({ held, spelled, at, url });
    // Anyone may have a page on a host that the user named, so a secret goes to no URL but its own.
    return !url || (masks.isSecret(held) ? url.isSource : url.isAllowed) ? spelled : undefined;
  }

  /** The value, escaped as its placeholder was, and so that a URL or a JSON string keeps its parts. */
  #spell({ placeholder, value: asRead }: MaskedValue, written: string, url: Filling['url']): string {
    const { json, partOfUrl, mayHaveLeftUrl, followsParameterName } = this.#surroundings;
    const { isCopy } = this.options;
    const [plain = asRead] = this.masks.notes(`plain ${placeholder}`);
    if (written.startsWith('%')) return percentEncoded(plain);
    const needsPercents = url ? !url.isSource && !mayHaveLeftUrl : followsParameterName && !isCopy;
    if (needsPercents)
      return url && partOfUrl === '@' ? percentEncoded(plain) : percentEncoded(plain).replaceAll('%40', '@');

    const keepsEscapes = isCopy || url?.isSource;
    const value = keepsEscapes ? asRead : plain;
    const escaped = written.startsWith('&') ? value.replace(/[&<>"]/g, (sign) => HTML_ESCAPES[sign]!) : value;
    const isJsonAlready = keepsEscapes && this.masks.notes('escaped').has(placeholder);
    return json.inString && !isJsonAlready ? JSON.stringify(escaped).slice(1, -1) : escaped;
  }
}
