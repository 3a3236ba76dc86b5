import type { ExchangeView, Reading } from '@phpclaw/core';

const WRITTEN_URL = /https?:\/\/[^\s<>"'`\\\]]+/gi;
const inReadings = new WeakMap<Reading, Set<string>>();

/** A URL in running text, less the punctuation that follows it. */
export function withoutTrailing(url: string): string {
  let unopened = url.split(')').length - url.split('(').length;
  let end = url.length;
  while (end > 0 && (url[end - 1] === ')' ? unopened-- > 0 : ".,;:!?*_~'`]".includes(url[end - 1]!))) end--;
  return url.slice(0, end);
}

const urlsIn = (texts: readonly string[]): Set<string> =>
  new Set(
    texts.flatMap((text) => text.match(WRITTEN_URL) ?? []).map((url) => withoutTrailing(url.replaceAll('&amp;', '&'))),
  );

/** A test for a URL that the model was given just so. It has added nothing to such a URL. */
export function quotedUrls(exchange: ExchangeView | undefined): (url: string) => boolean {
  let known: Set<string>[] | undefined;
  return (url) => {
    if (!exchange) return false;
    known ??= [
      urlsIn([...exchange.system, ...exchange.user]),
      ...exchange.readings.map(
        (reading) => inReadings.get(reading) ?? inReadings.set(reading, urlsIn(reading.values)).get(reading)!,
      ),
    ];
    return known.some((urls) => urls.has(url.replaceAll('&amp;', '&')));
  };
}
