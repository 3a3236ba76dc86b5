import { decode, fold, type FoldedText } from '@phpclaw/normalize';

type Range = { start: number; end: number };

/** A text as it is read, with the way back to what was given. */
export type View = { original: string; text: string; span(start: number, end: number): Range };

export const asGiven = (text: string): View => ({ original: text, text, span: (start, end) => ({ start, end }) });

/** Reads through escapes. An escaped control character parts two words, where folding would join them. */
export function decoded(original: string): View {
  const view = decode(original);
  if (!view.changed) return view;
  // eslint-disable-next-line no-control-regex -- these are what is looked for
  const text = view.text.replace(/[\0-\x08\x0E-\x1F]/g, (control, offset: number) =>
    original[view.span(offset, offset + 1).start] === control ? control : ' ',
  );
  return { original, text, span: (start, end) => view.span(start, end) };
}

/** A stream shows a guard 128 characters before a match, so no evidence may lie further back than that. */
const REACH = 120;
// Arabic-Indic, Persian, Devanagari, Bengali and Thai.
const OTHER_DIGITS = /[\u0660-\u0669\u06F0-\u06F9\u0E50-\u0E59]|([\u0966-\u096F\u09E6-\u09EF])/g;

const withPlainDigits = (text: string): string =>
  text.replace(OTHER_DIGITS, (digit, indic) => String((digit.charCodeAt(0) - (indic ? 6 : 0)) % 16));

const pairAt = (text: string, second: number): number => (text.charCodeAt(second - 1) << 16) | text.charCodeAt(second);

/** A text to search: how to read it, and the property that holds it. */
export type Source = { view: View; read: (text: string) => View; field: string | undefined };

/** A stretch of a text, folded, with what folding has lost. Every offset is into `text`. */
export class Reading {
  readonly text: string;
  readonly field: string | undefined;
  readonly #source: Source;
  readonly #folded: FoldedText;
  readonly #offset: number;
  #hasHumps: boolean | undefined;
  #humps: Set<number> | undefined;

  constructor(source: Source, { start, end }: Range) {
    this.#source = source;
    this.#offset = start;
    this.#folded = fold(source.view.text.slice(start, end));
    this.text = withPlainDigits(this.#folded.text);
    this.field = source.field;
  }

  /** Whether a capital follows a small letter anywhere, as in `customerDob`. */
  get hasHumps(): boolean {
    return (this.#hasHumps ??= /[a-z][A-Z]/.test(this.#folded.original));
  }

  /** Whether a capital may follow a small letter here. It is far cheaper than finding out how the two were written. */
  mayBeHump(offset: number): boolean {
    if (!this.hasHumps) return false;
    this.#humps ??= new Set(this.#folded.original.match(/[a-z][A-Z]/g)!.map((pair) => pairAt(pair.toLowerCase(), 1)));
    return this.#humps.has(pairAt(this.text, offset));
  }

  /** Where a span stands in the text as given. */
  place(from: number, to: number): Range {
    const { start, end } = this.#folded.span(from, to);
    return this.#source.view.span(this.#offset + start, this.#offset + end);
  }

  /** A span with its capitals and white space. */
  written(from: number, to: number): string {
    const { start, end } = this.#folded.span(from, to);
    return this.#folded.original.slice(start, end);
  }

  /** Whether the space at this offset was a single one, and no line break or column gap. */
  isOneSpace(offset: number): boolean {
    const next = this.#folded.span(offset + 1, Math.min(offset + 2, this.text.length));
    return !/[\t\n]|\s\s/.test(this.#folded.original.slice(this.#folded.span(offset - 1, offset).end, next.start));
  }

  /** The folded text that leads up to an offset. It is the same in a stream as in the whole text. */
  before(offset: number): string {
    const { view, read } = this.#source;
    const { start } = this.place(offset, offset + 1);
    const { text } = read(view.original.slice(Math.max(0, start - REACH), start));
    // Folding would drop a space at the end.
    return withPlainDigits(fold(`${text}0`).text).slice(0, -1);
  }
}
