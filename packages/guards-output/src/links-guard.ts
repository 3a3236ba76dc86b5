import { checkOptions, MatchingGuard, type Match, type ScanContext, type Stages } from '@phpclaw/core';
import { allowedHosts } from './links/allowed-hosts.js';
import { LinkReader } from './links/link-reader.js';
import { quotedUrls } from './links/quoted-urls.js';
import { UrlJudge } from './links/url-judge.js';
import { Readers } from './progress.js';

export type LinksOptions = {
  /** The hosts that a reply may load from and send data to. `*.lamps.example` covers the subdomains only. */
  allow?: readonly string[];
  /** Also judges Markdown's code blocks and spans. Set it if replies are shown as HTML without being read as Markdown. */
  checkCode?: boolean;
};

/**
 * Removes from a reply what would load or run by itself, and links that carry data, unless their host is allowed.
 * @example new LinksGuard({ allow: ['lamps.example', '*.lamps.example'] })
 */
export class LinksGuard extends MatchingGuard {
  readonly stages: Stages = { output: 'redact' };
  readonly #readers: Readers;

  constructor(options: LinksOptions = {}) {
    super();
    checkOptions('links', options, { allow: 'a list of non-empty strings', checkCode: 'true or false' });
    const isAllowed = allowedHosts(options.allow ?? []);
    this.#readers = new Readers(
      (context) => new LinkReader(new UrlJudge(isAllowed, quotedUrls(context?.exchange)), options.checkCode ?? false),
    );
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
