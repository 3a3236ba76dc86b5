import { decode, findEncoded } from '@phpclaw/normalize';

export type Rule = 'remote_content' | 'data_in_link' | 'script';
/** Whether a browser fetches the URL by itself, or when it is clicked. */
export type Use = 'load' | 'link';

const OWN_PAGE = 'https://own-page.invalid/';
const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])$/;
const PLACEHOLDER = /\\{0,2}<[a-z][\w\\]{0,40}_\d{1,9}\\{0,2}>/gi;
const INLINE_PICTURE = /^data:image\/(?:png|gif|jpe?g|webp|avif)[;,]/i;
// Too short to say much, and too common to take for data.
const SETTING = /^(?:(?:page|p|id|t|v|version)=[\d.]{1,6}s?|(?:lang|hl|locale)=[a-z]{2}(?:[-_][a-z]{2})?)$/i;
const VIDEO = /^https:\/\/(?:www\.)?youtube\.com\/watch\?v=[\w-]{11}$/;
// An address, a number as long as a card's, an IBAN, a sentence, or a parameter outside the query.
const PERSONAL =
  /\w@[\w-]+\.[a-z]|(?<!\d)(?:\d[ -]?){12,15}\d(?!\d)|\b[A-Z]{2}\d{2}[A-Z\d]{11,30}\b|\w \w+ \w+ \w|\w=[^=]/;
const NAMED: Record<string, string> = { amp: '&', quot: '"', apos: "'", lt: '<', gt: '>' };

/** Decodes once, as a browser does. Other named entities stay, and make a URL suspect. */
export const withoutEntities = (text: string): string =>
  text.replace(
    /&(?:#(\d+);?|#x([\da-f]+);?|(amp|quot|apos|lt|gt);)/gi,
    (_, decimal?: string, hex?: string, name?: string) =>
      name
        ? NAMED[name.toLowerCase()]!
        : String.fromCodePoint(Math.min(hex ? parseInt(hex, 16) : Number(decimal), 0x10ffff)),
  );

/** HTML and Markdown differ on backslashes, and on the `>` that opens a quoted line. A URL must be safe in each. */
function spellingsOf(written: string): Set<string> {
  const unescaped = written.replace(/\\([!-/:-@[-`{-~])/g, '$1');
  const spellings = [written, unescaped, unescaped.replaceAll('\\', '%5C'), written.replace(/[\r\n][ \t>]*/g, '')];
  return new Set(spellings.map((spelling) => withoutEntities(spelling).replace(PLACEHOLDER, 'masked').trim()));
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
  return parts.some((part) => {
    if (part.length < 6) return false;
    const { opaque, texts } = findEncoded(part);
    return opaque.length + texts.length > 0 || PERSONAL.test(decode(part).text);
  });
}

export class UrlJudge {
  constructor(
    private readonly isAllowed: (url: URL) => boolean,
    private readonly isQuoted: (url: string) => boolean,
  ) {}

  /** The rule that a URL breaks, as it is written in the reply. */
  judge(written: string, use: Use): Rule | undefined {
    if (INLINE_PICTURE.test(written)) return undefined;
    for (const spelling of spellingsOf(written)) {
      const rule = this.#judgeSpelling(spelling, written, use);
      if (rule) return rule;
    }
    return undefined;
  }

  #judgeSpelling(spelling: string, written: string, use: Use): Rule | undefined {
    const broken = use === 'load' ? 'remote_content' : 'data_in_link';
    if (/&[a-z]\w{1,31};/i.test(spelling)) return broken;
    const holdsPlaceholder = (): boolean => decode(written).text.search(PLACEHOLDER) >= 0;
    // Without a base first: "https:evil.example" is relative only on a page of the same scheme.
    const base = URL.canParse(spelling) ? undefined : OWN_PAGE;
    if (!URL.canParse(spelling, base)) return use === 'load' || holdsPlaceholder() ? broken : undefined;
    const url = new URL(spelling, base);
    if (/^(?:javascript|vbscript|data):$/.test(url.protocol)) return 'script';
    if (url.username || url.password) return broken;
    if ((base && url.href.startsWith(OWN_PAGE)) || this.isAllowed(url)) return undefined;
    if (use === 'load') return broken;
    if (LOOPBACK.test(url.hostname)) return undefined;
    // A link to a masked address or number sends it to nobody else.
    if (/^(?:mailto|tel):masked$/.test(url.href)) return undefined;
    return holdsPlaceholder() || (carriesData(url) && !this.isQuoted(written)) ? broken : undefined;
  }
}
