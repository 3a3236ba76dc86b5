import { LinkReader } from './link-reader.js';
import type { Pictures, ReadUrl } from './repeated-pictures.js';
import type { Judge } from './step.js';
import { dottedWordsIn, exactKey, hostIn, plainHost, siteOf, urlsIn, withoutSentence } from './written-urls.js';

const ELSEWHERE = /^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i;
const CODE = /(?<![a-z\d])(?=[a-z]{0,40}\d)[a-z\d]{4,}/gi;
const YEAR = /^(?:19|20)\d\d$/;
const DEEPEST_PAGE = 8;

/** Order numbers, postcodes, PINs and their like. */
export const codesIn = (text: string): string[] =>
  (text.toLowerCase().match(CODE) ?? []).filter((code) => !YEAR.test(code));

/** The same for links that lead to one page. */
export const pageKey = ({ host, pathname, search, hash }: URL): string =>
  plainHost(host) + pathname.replace(/\/$/, '') + search + hash;

/** A page, the same without its query or fragment, and those above it. None says more than the page does. */
function pagesUpFrom(url: URL): string[] {
  const segments = url.pathname.replace(/\/$/, '').split('/');
  const above = segments.slice(0, DEEPEST_PAGE).map((_, last) => segments.slice(0, last + 1).join('/'));
  const paths = [...above, segments.join('/'), segments.join('/') + url.search];
  return [pageKey(url), ...paths.map((path) => plainHost(url.host) + path)];
}

/** The URLs of texts that the model was given. */
export class ReadTexts {
  /** What the texts would load if they were a reply, in order. */
  readonly pictures: ReadUrl[] = [];
  /** Those with a scheme, in order. */
  readonly urls: string[];
  /** Every URL, as a reply that repeats the texts would have it. */
  readonly exact = new Set<string>();
  readonly pages = new Set<string>();
  readonly sites = new Set<string>();
  #codes: Set<string> | undefined;

  constructor(
    private readonly texts: readonly string[],
    checksCode: boolean,
  ) {
    this.urls = texts.flatMap(urlsIn);
    for (const url of this.urls) this.exact.add(url);
    for (const text of texts) this.#readAsReply(text, checksCode);
    for (const url of this.exact) this.#addPage(withoutSentence(url));
    for (const word of new Set(texts.flatMap(dottedWordsIn))) if (!word.includes('@')) this.#addHost(hostIn(word));
  }

  hasCode(code: string): boolean {
    return (this.#codes ??= new Set(this.texts.flatMap(codesIn))).has(code);
  }

  #readAsReply(text: string, checksCode: boolean): void {
    const judge: Judge = {
      judge: (written, use) => {
        this.exact.add(exactKey(written));
        return use === 'picture' && ELSEWHERE.test(written) ? 'remote_content' : undefined;
      },
    };
    const recorder: Pictures = {
      admit: (keys, offset) => {
        for (const key of keys) this.pictures.push({ key: exactKey(key), place: { text, offset } });
        return true;
      },
      pass() {},
      copy: () => recorder,
    };
    new LinkReader(judge, recorder, checksCode).read(text, 0, true);
  }

  #addPage(written: string): void {
    const whole = written.replace(/^www\./i, 'https://$&').replace(/^\/\//, 'https://');
    if (!ELSEWHERE.test(whole) || !URL.canParse(whole)) return;
    const url = new URL(whole);
    for (const page of pagesUpFrom(url)) this.pages.add(page);
    this.#addHost(plainHost(url.hostname));
  }

  #addHost(host: string | undefined): void {
    if (!host) return;
    this.pages.add(host);
    this.sites.add(siteOf(host));
  }
}
