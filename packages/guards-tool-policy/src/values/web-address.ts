// URL parsers disagree about these, so the tool might reach another host than the one that was judged.
const AMBIGUOUS = /[\\\s\p{Cc}]/u;
// "lamps.example:8080" has a port, and no scheme.
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;

export const hasScheme = (text: string): boolean => SCHEME.test(text);

/** A URL as a forgiving tool would read it, with or without its scheme. */
export function parseUrl(text: string): URL | undefined {
  const whole = hasScheme(text) ? text : `https://${text.replace(/^\/\//, '')}`;
  return URL.canParse(whole) ? new URL(whole) : undefined;
}

/** An HTTP or HTTPS URL that every parser reads alike. */
export function parseWebUrl(text: string): URL | undefined {
  const isPlain = !AMBIGUOUS.test(text) && (hasScheme(text) ? /^https?:\/\/[^/]/i : /^[^/.]/).test(text);
  const url = isPlain ? parseUrl(text) : undefined;
  return url && !url.username && !url.password ? url : undefined;
}

export const hostOf = ({ hostname }: URL): string => hostname.replace(/\.$/, '');

/** The host without `www.`, which people leave out and models add. */
export const siteOf = (url: URL): string => hostOf(url).replace(/^www\./, '');

/** The words of a text, less the quotes, brackets and punctuation that stand around an address. */
export function tokensOf(text: string): string[] {
  return text.split(/[\s<>"`|“”‘’，。]+|\]\(/).flatMap((word) => {
    let [start, end] = [0, word.length];
    while (start < end && "([{'*".includes(word[start]!)) start++;
    const closers = word.includes('(', start) ? "]}'*.,;:!?" : ")]}'*.,;:!?";
    while (end > start && closers.includes(word[end - 1]!)) end--;
    return end > start ? [word.slice(start, end)] : [];
  });
}
