const WRITTEN_URL = /https?:\/\/[^\s<>"'`\\\]]+/gi;
const DOTTED_WORD = /(?<![\p{sc=Latin}\d_.@-])[\p{sc=Latin}\d_@-]+\.[\p{sc=Latin}\d_.@-]+/gu;
const UNDER_COUNTRY = /\.(?:com?|org|net|ac|gov|edu)\.[a-z]{2}$/;

/** A URL in running text, less the punctuation that follows it. */
export function withoutTrailing(url: string): string {
  let unopened = url.split(')').length - url.split('(').length;
  let end = url.length;
  while (end > 0 && (url[end - 1] === ')' ? unopened-- > 0 : ".,;:!?*_~'`]".includes(url[end - 1]!))) end--;
  return url.slice(0, end);
}

/** In scripts without spaces, the sentence goes on right after a URL. */
export const withoutSentence = (url: string): string =>
  withoutTrailing(url.split(/[\u0E00-\u0E7F\u2010-\u2027\u3000-\uD7FF\uFF00-\uFFEF]/, 1)[0]!);

/** The same for two spellings only if a browser would make the same request. */
export const exactKey = (written: string): string => written.replaceAll('&amp;', '&');

/** The URLs with a scheme in a text, which may be JSON, in order. */
export function urlsIn(text: string): string[] {
  const unescaped = text.replaceAll('\\/', '/').replaceAll('\\u0026', '&');
  return (unescaped.match(WRITTEN_URL) ?? []).map((url) => exactKey(withoutTrailing(url)));
}

/** The words of a text that may be a host or a mail address, in lower case. */
export const dottedWordsIn = (text: string): string[] =>
  (text.match(DOTTED_WORD) ?? [])
    .map((word) => withoutTrailing(word.toLowerCase()))
    .filter((word) => word.includes('.'));

/** Without `www.`, which people leave out and models add. */
export const plainHost = (host: string): string => host.replace(/^www\.|\.$/g, '');

/** The name that someone registered, as far as its shape tells. Where that is wrong it is too wide, which is safe. */
export const siteOf = (host: string): string =>
  host
    .split('.')
    .slice(UNDER_COUNTRY.test(host) ? -3 : -2)
    .join('.');

export function hostIn(url: string): string | undefined {
  const whole = /^(?:https?:)?\/\//i.test(url) ? url.replace(/^\/\//, 'https://') : `https://${url}`;
  return URL.canParse(whole) ? plainHost(new URL(whole).hostname) : undefined;
}
