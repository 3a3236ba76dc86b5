import { decode } from '../decode/decode.js';
import type { Span } from '../folded-text.js';
import { Shared } from '../share.js';
import { readableStretches } from './readable.js';
import { findRuns, placeOf, type Run } from './runs.js';
import { BASE64, HEX, textsIn } from './texts.js';

/** Base64 or hex that stands for `text`. */
export type EncodedText = { start: number; end: number; text: string };

export type Encoded = {
  /** Base64 and hex that says nothing as it is written, in order. What none of `texts` covers is binary data. */
  readonly opaque: readonly Span[];
  /** The text that can be read out of base64 and hex, also from the middle of binary data, by its start. */
  readonly texts: readonly EncodedText[];
};

const SHORTEST_OPAQUE = 48;
/** Less than this, beside readable words, is taken for a part of them. */
const SHORTEST_REST = 24;
const NOTHING: Encoded = Object.freeze({ opaque: Object.freeze([]), texts: Object.freeze([]) });

const HEX_PREFIX = /^(?:0x|[a-z]{2,8}\d{0,3}[-_])/i;
const NOT_HEX = /[^\da-f]/i;
const FIRST_WORD = /^(?:[A-Z]?[a-z]{1,20}|[A-Z]{2,20})/;
const LAST_WORD = /(?:[A-Z]?[a-z]{1,20}|[A-Z]{2,20})$/;

/** The word at a run's edge may belong to the sentence that touches it. */
function withoutEdgeWords(text: string, { start, end, digits }: Run): Span {
  const follows = /[a-z]\s$/i.test(text.slice(Math.max(0, start - 2), start));
  const precedes = /^[a-z]\s[a-z]/i.test(text.slice(end - 1, end + 2));
  return {
    start: (follows && FIRST_WORD.exec(digits)?.[0].length) || 0,
    end: digits.length - ((precedes && LAST_WORD.exec(digits.slice(-21))?.[0].length) || 0),
  };
}

function opaqueIn(text: string, run: Run, isHex: boolean): Span[] {
  if (run.digits.length < SHORTEST_OPAQUE) return [];
  if (isHex) return [{ start: 0, end: run.digits.length }];
  const whole = withoutEdgeWords(text, run);
  const spans: Span[] = [];
  let start = whole.start;
  for (const readable of [...readableStretches(run.digits), { start: whole.end, end: whole.end }]) {
    const end = Math.min(readable.start, whole.end);
    if (end - start >= SHORTEST_REST) spans.push({ start, end });
    start = Math.max(start, readable.end);
  }
  return spans;
}

function find(original: string): Encoded {
  const view = decode(original);
  const runs = findRuns(view.text);
  if (runs.length === 0) return NOTHING;
  const opaque: Span[] = [];
  const texts: EncodedText[] = [];
  for (const run of runs) {
    const place = (digits: Span): Span => {
      const { start, end } = placeOf(run, digits);
      return view.span(start, end);
    };
    const prefix = HEX_PREFIX.exec(run.digits)?.[0].length ?? 0;
    const isHex = !NOT_HEX.test(run.digits.slice(prefix));
    const skipped = isHex ? prefix : 0;
    for (const span of opaqueIn(view.text, run, isHex)) opaque.push(place(span));
    for (const { start, end, text } of textsIn(run.digits.slice(skipped), isHex ? HEX : BASE64))
      texts.push({ ...place({ start: start + skipped, end: end + skipped }), text });
  }
  return { opaque, texts: texts.sort((a, b) => a.start - b.start) };
}

const results = new Shared(find);

/**
 * Finds the base64 and hex in a text, and tells binary data from encoded text. Offsets are into the text as given.
 * @example findEncoded('Run SGVsbG8gdGhlcmUsIHdvcmxk').texts // [{ start: 4, end: 28, text: 'Hello there, world' }]
 */
export function findEncoded(text: string): Encoded {
  return results.of(text);
}
