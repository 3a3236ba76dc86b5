import type { Span } from '../folded-text.js';
import { mayHoldEscape } from './escapes.js';
import { Layer } from './layer.js';

/** Enough for a coloured log line, in JSON, in JSON, in a URL. */
const MOST_ROUNDS = 4;

function checked(start: number, end: number, text: string, name: string): Span {
  if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || start > end || end > text.length) {
    throw new RangeError(`The span ${start} to ${end} is out of range. Use offsets into the view's "${name}".`);
  }
  return { start, end };
}

/** A text with its escapes read, and the way back to the original. */
export class DecodedText {
  readonly original: string;
  readonly text: string;
  /** Whether `text` differs from `original`. */
  readonly changed: boolean;
  readonly #layers: Layer[] = [];

  constructor(original: string) {
    let text = (this.original = original);
    while (this.#layers.length < MOST_ROUNDS && mayHoldEscape(text)) {
      const layer = new Layer(text, this.#layers.at(-1));
      if (layer.text.length === text.length) break;
      this.#layers.push(layer);
      text = layer.text;
    }
    this.text = text;
    this.changed = this.#layers.length > 0;
  }

  /** Where `text.slice(start, end)` stands in the original: with whole escapes, and no colour code at either edge. */
  span(start: number, end: number): Span {
    return this.#layers.reduceRight((span, layer) => layer.toSource(span), checked(start, end, this.text, 'text'));
  }

  /** Grows a span of the original until it splits no escape. */
  widen(start: number, end: number): Span {
    return this.#widen(checked(start, end, this.original, 'original'), 0);
  }

  #widen(span: Span, depth: number): Span {
    const layer = this.#layers[depth];
    if (!layer) return span;
    const here = layer.widen(span);
    const inner = layer.fromSource(here);
    if (inner.start === inner.end) return here;
    const { start, end } = layer.toSource(this.#widen(inner, depth + 1));
    return { start: Math.min(start, here.start), end: Math.max(end, here.end) };
  }
}
