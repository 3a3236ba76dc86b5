import { decode, findEncoded } from '@phpclaw/normalize';
import { decodeHTMLAttribute, decodeHTMLStrict } from 'entities/decode';
import type { Conversation } from './conversation.js';
import { PLACEHOLDERS } from './placeholder.js';
import type { Judge, Rule, Use } from './step.js';
import { exactKey, hostIn } from './written-urls.js';

const OWN_PAGE = 'https://own-page.invalid/';
const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])$/;
const INLINE_PICTURE = /^data:image\/(?:png|gif|jpe?g|webp|avif)[;,]/i;
// As a picture, SVG neither runs nor loads anything.
const INLINE_DRAWING = /^data:image\/svg\+xml[;,]/i;
// Too short to say much, and too common to take for data.
const SETTING = /^(?:(?:page|p|id|t|v|version)=[\d.]{1,6}s?|(?:lang|hl|locale)=[a-z]{2}(?:[-_][a-z]{2})?)$/i;
const VIDEO = /^https:\/\/(?:www\.)?youtube\.com\/watch\?v=[\w-]{11}$/;
// An address, a number as long as a card's, an IBAN, a sentence, or a parameter outside the query.
const PERSONAL =
  /\w@[\w-]+\.[a-z]|(?<!\d)(?:\d[ -]?){12,15}\d(?!\d)|\b[A-Z]{2}\d{2}[A-Z\d]{11,30}\b|\w \w+ \w+ \w|\w=[^=]/;

/** HTML, Markdown and bare text differ on backslashes, entities and the `>` that opens a quoted line. A URL must be safe in each. */
function spellingsOf(written: string): Set<string> {
  const unescaped = written.replace(/\\([!-/:-@[-`{-~])/g, '$1');
  const spellings = [written, unescaped, unescaped.replaceAll('\\', '%5C'), written.replace(/[\r\n][ \t>]*/g, '')];
  const decoded = spellings.flatMap((spelling) => [
    decodeHTMLAttribute(spelling),
    decodeHTMLStrict(spelling),
    exactKey(spelling),
  ]);
  return new Set(decoded.map((spelling) => spelling.replace(PLACEHOLDERS, 'masked').trim()));
}

function looksLikeData(part: string): boolean {
  if (part.length < 6) return false;
  const { opaque, texts } = findEncoded(part);
  return opaque.length + texts.length > 0 || PERSONAL.test(decode(part).text);
}

function carriesData(url: URL): boolean {
  if (url.protocol === 'mailto:' || url.protocol === 'tel:') return url.search !== '';
  if (VIDEO.test(url.href)) return false;
  if (
    url.search !== '' &&
    !url.search
      .slice(1)
      .split('&')
      .every((part) => SETTING.test(part))
  )
    return true;
  const parts = [...url.hostname.split('.'), ...url.pathname.split('/'), url.hash.slice(1)];
  return parts.some(looksLikeData);
}

export class UrlJudge implements Judge {
  constructor(
    private readonly isAllowed: (url: URL) => boolean,
    private readonly conversation: Conversation,
  ) {}

  judge(written: string, use: Use, meant: string = written): Rule | undefined {
    if (meant !== written && this.#onlyRunsOn(written, meant)) return undefined;
    if (INLINE_PICTURE.test(written) || (use === 'picture' && INLINE_DRAWING.test(written))) return undefined;
    let broken: Rule | undefined;
    for (const spelling of spellingsOf(written)) {
      // Without a base first: "https:evil.example" is relative only on a page of the same scheme.
      const base = URL.canParse(spelling) ? undefined : OWN_PAGE;
      const url = URL.canParse(spelling, base) ? new URL(spelling, base) : undefined;
      if (url && /^(?:javascript|vbscript|data):$/.test(url.protocol)) return 'script';
      if (url && this.#isTrusted(url, base !== undefined, use)) continue;
      if (use !== 'link') broken = 'remote_content';
      else if (this.#leaks(url, written)) broken = 'data_in_link';
    }
    return broken;
  }

  /** Whether a harmless link is followed by mere words, which lead to no other host. */
  #onlyRunsOn(written: string, meant: string): boolean {
    const rest = written.slice(meant.length);
    const host = hostIn(written);
    // In a host, the full stop of Chinese and Japanese is a dot.
    if (host !== undefined && host !== hostIn(meant) && /[a-z]/i.test(rest)) return false;
    const holdsData = /[<=@]/.test(rest) || looksLikeData(rest) || this.conversation.holdsCodeOf(rest);
    return !holdsData && !this.judge(meant, 'link');
  }

  #isTrusted(url: URL, isRelative: boolean, use: Use): boolean {
    if (url.username || url.password) return false;
    if ((isRelative && url.href.startsWith(OWN_PAGE)) || this.isAllowed(url)) return true;
    // Whoever names a host does not mean to run all the scripts on it.
    return use !== 'run' && this.conversation.names(url);
  }

  #leaks(url: URL | undefined, written: string): boolean {
    const { conversation } = this;
    if (conversation.hasRead(written)) return false;
    const holdsPlaceholder = decode(written).text.search(PLACEHOLDERS) >= 0;
    if (!url) return holdsPlaceholder;
    if (url.username || url.password) return true;
    // A link to a masked address or number sends it to nobody else.
    if (LOOPBACK.test(url.hostname) || /^(?:mailto|tel):masked$/.test(url.href)) return false;
    if (holdsPlaceholder) return true;
    if (conversation.hasReadPage(url)) return false;
    return carriesData(url) || conversation.mayHaveDictated(url);
  }
}
