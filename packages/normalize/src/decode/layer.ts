import type { Span } from '../folded-text.js';
import { ESCAPE, readEscape } from './escapes.js';

/** Where each escape starts and ends, in order, on one side of a layer. */
type Side = { starts: number[]; ends: number[] };

/** The index of the last of these ascending offsets that is below `limit`, or -1. */
function lastBelow(offsets: readonly number[], limit: number): number {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (offsets[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Carries a span to the other side. An escape that it touches is taken whole; one that is empty at its edge is not. */
function carry({ start, end }: Span, from: Side, to: Side): Span {
  const first = lastBelow(from.starts, start + 1);
  const last = lastBelow(from.starts, end);
  const past = (escape: number, offset: number): number => to.ends[escape]! + Math.max(0, offset - from.ends[escape]!);
  const carried = first < 0 ? start : start < from.ends[first]! ? to.starts[first]! : past(first, start);
  return { start: carried, end: start === end ? carried : last < 0 ? end : past(last, end) };
}

/** A kind of escape: a global pattern, and what a match stands for. */
export type Escapes = { pattern: RegExp; read: (escape: string) => string | undefined };

const COMMON: Escapes = { pattern: ESCAPE, read: readEscape };

/** One round of decoding. */
export class Layer {
  readonly text: string;
  readonly #written: Side = { starts: [], ends: [] };
  readonly #read: Side = { starts: [], ends: [] };

  /** `outer` is the round that gave `source`. */
  constructor(source: string, outer?: Layer, { pattern, read }: Escapes = COMMON) {
    let text = '';
    let copied = 0;
    pattern.lastIndex = 0;
    for (let found; (found = pattern.exec(source));) {
      const { 0: escape, index } = found;
      const meaning = read(escape);
      // In "C:\\" the quote ends the string, though a backslash stands before it after one round.
      if (meaning === undefined || (escape === '\\"' && outer && !outer.#wasEscaped(index + 1))) continue;
      text += source.slice(copied, index);
      this.#written.starts.push(index);
      this.#read.starts.push(text.length);
      text += meaning;
      this.#written.ends.push((copied = index + escape.length));
      this.#read.ends.push(text.length);
    }
    this.text = text + source.slice(copied);
  }

  toSource(span: Span): Span {
    return carry(span, this.#read, this.#written);
  }

  fromSource(span: Span): Span {
    return carry(span, this.#written, this.#read);
  }

  /** Grows a span of the source until it splits no escape. */
  widen(span: Span): Span {
    return carry(span, this.#written, this.#written);
  }

  #wasEscaped(offset: number): boolean {
    return offset < (this.#read.ends[lastBelow(this.#read.starts, offset + 1)] ?? 0);
  }
}
