import { checkOptions, MatchingGuard, type Match, type Reading, type ScanContext, type Stages } from '@phpclaw/core';
import { allowedHosts } from './links/allowed-hosts.js';
import { Conversation, type Indexer } from './links/conversation.js';
import { LinkReader } from './links/link-reader.js';
import { ReadTexts } from './links/read-texts.js';
import { RepeatedPictures } from './links/repeated-pictures.js';
import { UrlJudge } from './links/url-judge.js';
import { Readers } from './progress.js';

export type LinksOptions = {
  /** Hosts that a reply may load from and send data to, beside those that the user or the system prompt named. `*.lamps.example` covers the subdomains only. */
  allow?: readonly string[];
  /** Also judges Markdown's code blocks and spans. Set it if replies are shown as HTML without being read as Markdown. */
  checkCode?: boolean;
};

function createIndexer(checksCode: boolean): Indexer {
  const known = new WeakMap<Reading, ReadTexts>();
  const ofTexts = (texts: readonly string[]): ReadTexts => new ReadTexts(texts, checksCode);
  return {
    ofTexts,
    ofReading: (reading) => known.get(reading) ?? known.set(reading, ofTexts(reading.values)).get(reading)!,
  };
}

/**
 * Removes from a reply what would load or run by itself, and links that carry data, unless their host is allowed or
 * the reply only repeats them.
 * @example new LinksGuard({ allow: ['lamps.example', '*.lamps.example'] })
 */
export class LinksGuard extends MatchingGuard {
  readonly stages: Stages = { output: 'redact' };
  readonly #readers: Readers;

  constructor(options: LinksOptions = {}) {
    super();
    checkOptions('links', options, { allow: 'a list of non-empty strings', checkCode: 'true or false' });
    const isAllowed = allowedHosts(options.allow ?? []);
    const { checkCode = false } = options;
    const indexer = createIndexer(checkCode);
    this.#readers = new Readers((context) => {
      const conversation = new Conversation(context, indexer);
      const urls = new UrlJudge(isAllowed, conversation);
      const isForeign = (url: string): boolean => urls.judge(url, 'picture') !== undefined;
      return new LinkReader(urls, new RepeatedPictures(conversation, isForeign), checkCode);
    });
  }

  find(text: string, context?: ScanContext): Match[] {
    return this.#readers.find(text, context);
  }

  pending(text: string, context?: ScanContext): number {
    return this.#readers.pending(text, context);
  }

  protected reason(): string {
    return 'The reply would run a script, or load from or send data to a host that is not allowed.';
  }
}
