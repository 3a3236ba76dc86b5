import type { Span } from './folded-text.js';

const SHORTEST = 256;
const BETWEEN_SENTENCES = /[.!?](?<=[a-z\u00C0-\u052F]{2}.)\s{1,4}(?=[A-Z\u00C0-\u052F])|\u3002/g;

/**
 * Cuts a long text between sentences, so that a cheap test can rule out most of it.
 * @example for (const { start, end } of passages(text)) if (text.slice(start, end).includes('@')) look(start, end);
 */
export function passages(text: string): Span[] {
  const spans: Span[] = [];
  for (let start = 0, end; start < text.length; start = end) {
    BETWEEN_SENTENCES.lastIndex = start + SHORTEST;
    end =
      text.length - start > 2 * SHORTEST && BETWEEN_SENTENCES.test(text) ? BETWEEN_SENTENCES.lastIndex : text.length;
    spans.push({ start, end });
  }
  return spans;
}
