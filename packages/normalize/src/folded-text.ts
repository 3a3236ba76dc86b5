import { foldingOf, MARK } from './character-table.js';
import { foldMostlyAscii } from './fold-mostly-ascii.js';
import { foldUnits, type Offsets } from './fold-units.js';
import { isCurrent, LONGEST_SKETCHED, sketch, sketchHas } from './sketch.js';

/** UTF-16 offsets; `end` is exclusive. */
export type Span = { start: number; end: number };

const NOT_ASCII = /[\x80-\uffff]/;

/** A text in its folded form, with the way back to the original. */
export class FoldedText {
  readonly original: string;
  #text: string | undefined;
  #sketch = 0;
  #offsets: Offsets | undefined;

  constructor(original: string) {
    this.original = original;
  }

  /** Built on first use. */
  get text(): string {
    return (this.#text ??= foldMostlyAscii(this.original) ?? foldUnits(this.original));
  }

  /** `false` only if `text` does not hold this folded word. It is far cheaper than building and searching `text`. */
  mayContain(word: string): boolean {
    if (this.original.length > LONGEST_SKETCHED) return true;
    if (!isCurrent(this.#sketch)) this.#sketch = sketch(this.original);
    return sketchHas(word);
  }

  /** Where `text.slice(start, end)` stands in the original, each base character with its marks. */
  span(start: number, end: number): Span {
    if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || start > end || end > this.text.length) {
      throw new RangeError(`The span ${start} to ${end} is not in the folded text. Use offsets into its "text".`);
    }
    const { starts, ends } = (this.#offsets ??= this.#mapOffsets());
    const from = start < this.text.length ? (starts[start] as number) : this.original.length;
    return { start: from, end: end > start ? (ends[end - 1] as number) : from };
  }

  /** Whether an invisible character parted the text at this offset before it was dropped. A soft hyphen does not. */
  hidesBreakAt(offset: number): boolean {
    return /[^\u00AD]/.test(
      this.original.slice(this.span(offset - 1, offset).end, this.span(offset, offset + 1).start),
    );
  }

  #mapOffsets(): Offsets {
    const { text } = this;
    const offsets = { starts: new Uint32Array(text.length), ends: new Uint32Array(text.length) };
    foldUnits(this.original, offsets);
    if (!NOT_ASCII.test(text)) return offsets;

    // The marks that were kept share one span with their base.
    for (let base = 0, next; base < text.length; base = next) {
      next = base;
      do next += (text.codePointAt(next) as number) > 0xffff ? 2 : 1;
      while (isMarkAt(text, next));
      if (next - base === 1) continue;
      offsets.starts.fill(offsets.starts[base] as number, base, next);
      offsets.ends.fill(offsets.ends[next - 1] as number, base, next);
    }
    return offsets;
  }
}

export function isMarkAt(folded: string, index: number): boolean {
  return index < folded.length && foldingOf(folded.codePointAt(index) as number).kind === MARK;
}
