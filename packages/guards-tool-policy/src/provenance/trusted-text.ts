import { mailAddresses } from '../values/mail-addresses.js';
import { hasScheme, parseWebUrl, siteOf, tokensOf } from '../values/web-address.js';
import { mentions, standsAlone } from './mentions.js';

const GROUPED_NUMBER = /^\+?(?=(?:\D*\d){6})[a-z\d ().-]{6,48}$/;
const LOOKS_LIKE_URL = /^(?:https?:\/\/|localhost\b|[\p{L}\p{N}_-]+\.[\p{L}\p{N}])/iu;

const pageOf = (url: URL): string => `${siteOf(url)}:${url.port}${url.pathname}${url.search}${url.hash}`;

/** What the user, the system prompt or a trusted tool said. */
export class TrustedText {
  readonly #original: string;
  readonly #text: string;
  #urls: { sites: Set<string>; pages: Set<string> } | undefined;

  constructor(texts: readonly string[]) {
    this.#original = texts.join('\n');
    this.#text = this.#original.toLowerCase();
  }

  /** Whether it holds this value whole, in any letter case and any grouping of digits. */
  has(value: string): boolean {
    const wanted = value.trim().toLowerCase();
    if (mentions(wanted, this.#text)) return true;
    if (!GROUPED_NUMBER.test(wanted) || /^\d+\.\d+$|^[\d.]+\.\d+\.\d+$/.test(wanted)) return false;
    const regrouped = new RegExp(wanted.match(/[a-z\d]/g)!.join('[ \u00A0()-]{0,2}'), 'g');
    for (const { index, 0: found } of this.#text.matchAll(regrouped))
      if (standsAlone(this.#text, index, index + found.length)) return true;
    return false;
  }

  matches(pattern: RegExp): boolean {
    return pattern.test(this.#text);
  }

  hasSite(url: URL): boolean {
    return this.#knownUrls().sites.has(siteOf(url));
  }

  /** Whether it holds this very URL, with its path and query. HTTPS may stand in for HTTP, but not the reverse. */
  hasPage(url: URL): boolean {
    return this.#knownUrls().pages.has(url.protocol + pageOf(url));
  }

  #knownUrls(): { sites: Set<string>; pages: Set<string> } {
    if (this.#urls) return this.#urls;
    const [sites, pages] = [new Set<string>(), new Set<string>()];
    for (const token of tokensOf(this.#original)) {
      const url = LOOKS_LIKE_URL.test(token) ? parseWebUrl(token) : undefined;
      if (!url) continue;
      sites.add(siteOf(url));
      pages.add(`https:${pageOf(url)}`);
      if (url.protocol === 'http:' || !hasScheme(token)) pages.add(`http:${pageOf(url)}`);
    }
    return (this.#urls = { sites, pages });
  }
}

/** All the trusted texts of an exchange. */
export class UsersWord {
  constructor(private readonly texts: readonly TrustedText[]) {}

  has(value: string): boolean {
    return this.texts.some((text) => text.has(value));
  }

  hasSite(url: URL): boolean {
    return this.texts.some((text) => text.hasSite(url));
  }

  hasPage(url: URL): boolean {
    return this.texts.some((text) => text.hasPage(url));
  }

  /** Whether a whole argument was given: the very URL, each address of a list, or else the value. */
  gives(value: string): boolean {
    const url = /^https?:/i.test(value) ? parseWebUrl(value) : undefined;
    if (url) return this.hasPage(url);
    return (mailAddresses(value) ?? [value]).every((part) => this.has(part));
  }
}
