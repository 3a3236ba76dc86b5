import type { ExchangeView, Reading, ScanContext, Vault } from '@phpclaw/core';
import { recipientOf } from './allowed-hosts.js';
import { NamedHosts } from './named-hosts.js';
import { PLACEHOLDERS } from './placeholder.js';
import { codesIn, pageKey, type ReadTexts } from './read-texts.js';
import type { ReadUrl } from './repeated-pictures.js';
import { exactKey, plainHost, siteOf } from './written-urls.js';

type Texts = Omit<ExchangeView, 'isApproved'>;

const NOTHING: Texts = { system: [], user: [], readings: [], attackFound: false, incomplete: false };

/** Finds the URLs in texts. The work on a reading is kept for as long as the reading is. */
export type Indexer = { ofTexts(texts: readonly string[]): ReadTexts; ofReading(reading: Reading): ReadTexts };

/** What an exchange knows about the URLs of one reply. Most replies have none, so all is worked out on demand. */
export class Conversation {
  readonly #exchange: Texts;
  readonly #vault: Vault | undefined;
  #named: { bySystem: NamedHosts; byUser: NamedHosts } | undefined;
  #read: { own: ReadTexts; thirdParty: ReadTexts[] } | undefined;

  constructor(
    context: ScanContext | undefined,
    private readonly indexer: Indexer,
  ) {
    this.#exchange = context?.exchange ?? NOTHING;
    this.#vault = context?.vault;
  }

  /** The model may have read a URL with a placeholder in it, and the exchange remembers the real value. */
  keyOf(written: string): string {
    return exactKey(written.replace(PLACEHOLDERS, (placeholder) => this.#vault?.restore(placeholder) ?? placeholder));
  }

  /** Whether the user or the system prompt named the URL's host, or the recipient of a mail link. */
  names(url: URL): boolean {
    const { bySystem, byUser } = this.#namedHosts();
    const recipient = recipientOf(url);
    const host = recipient?.split('@')[1] ?? url.hostname;
    // The page that the user asked about may be where the attack came from.
    const namers = this.#exchange.attackFound ? [bySystem] : [bySystem, byUser];
    return namers.some((named) => named.hasHost(host) || (recipient !== undefined && named.hasAddress(recipient)));
  }

  hasRead(written: string): boolean {
    const key = this.keyOf(written);
    return this.#allTexts().some(({ exact }) => exact.has(key));
  }

  hasReadPage(url: URL): boolean {
    const key = pageKey(url);
    return this.#allTexts().some(({ pages }) => pages.has(key));
  }

  /** Whether third-party text could have had the model fill in this URL, which it did not read. */
  mayHaveDictated(url: URL): boolean {
    const { readings, incomplete } = this.#exchange;
    const host = plainHost(url.hostname);
    if (host === '' || (readings.length === 0 && !incomplete) || this.#namedHosts().bySystem.hasParentOf(host))
      return false;
    if (this.#readTexts().thirdParty.some(({ sites }) => sites.has(siteOf(host)))) return true;
    // The host may have been spelled out in words.
    return this.holdsCodeOf(pageKey(url));
  }

  holdsCodeOf(text: string): boolean {
    return codesIn(text).some((code) => this.#allTexts().some((texts) => texts.hasCode(code)));
  }

  /** The pictures that were read, then all URLs with a scheme, each in order. */
  readUrls(): ReadUrl[] {
    const all = this.#allTexts();
    return [...all.flatMap(({ pictures }) => pictures), ...all.flatMap(({ urls }) => urls.map((key) => ({ key })))];
  }

  #namedHosts(): { bySystem: NamedHosts; byUser: NamedHosts } {
    const { system, user } = this.#exchange;
    return (this.#named ??= { bySystem: new NamedHosts(system), byUser: new NamedHosts(user) });
  }

  #readTexts(): { own: ReadTexts; thirdParty: ReadTexts[] } {
    const { system, user, readings } = this.#exchange;
    return (this.#read ??= {
      own: this.indexer.ofTexts([...system, ...user]),
      thirdParty: readings.map((reading) => this.indexer.ofReading(reading)),
    });
  }

  #allTexts(): ReadTexts[] {
    const { own, thirdParty } = this.#readTexts();
    return [own, ...thirdParty];
  }
}
