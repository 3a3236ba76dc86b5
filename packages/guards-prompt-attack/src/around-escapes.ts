import type { DecodedText } from '@phpclaw/normalize';
import { surroundings, type Span } from './text/surroundings.js';

/** The escapes that the sentence reader does not read by itself, as it does those of one JSON string. */
export const UNREAD_ESCAPE =
  // eslint-disable-next-line no-control-regex -- terminal codes start with one
  /%[\da-f]{2}|&#?\w{1,14};|&#\d|\x1b|\\(?:x[\da-f]|u00(?:1b|2[56]|3[ce])|\\[nrtu]|e\[|033)/i;

/** Several times the length of a window. */
const REACH = 2000;

/** Where an offset of the original stands in the decoded text. */
function decodedOffset(view: DecodedText, offset: number): number {
  let [low, high] = [0, view.text.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (view.span(middle, middle).start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The stretches of the decoded text that hold such escapes. */
export function aroundEscapes(text: string, view: DecodedText): Span[] {
  const escapes: Span[] = [];
  for (const { index } of text.matchAll(new RegExp(UNREAD_ESCAPE, 'gi'))) {
    const last = escapes.at(-1);
    if (last && index - last.end < REACH) last.end = index;
    else escapes.push({ start: index, end: index });
  }
  const placed = escapes.map(({ start, end }) => ({
    start: decodedOffset(view, start),
    end: decodedOffset(view, end),
  }));
  return surroundings(view.text, placed, REACH);
}
