import type { Match } from '@phpclaw/core';
import { decode } from '@phpclaw/normalize';
import { visibleText } from './visible-text.js';

export type Span = { start: number; end: number };

/** One way to read a text. Finders work in offsets of `text`; what they report is kept in those of the original. */
export class Reading {
  readonly text: string;
  readonly place: (start: number, end: number) => Span;
  readonly found: Match[] = [];
  /** Stretches that a stream must not cut. One that more text could change has no end. */
  readonly held: Span[] = [];
  /** A finder has met a word that could name a secret, so a table may have a column of them. */
  namesSecret = false;

  constructor(text: string, place: (start: number, end: number) => Span) {
    this.text = text;
    this.place = place;
  }

  report(rule: string, start: number, end: number): void {
    this.found.push({ rule, ...this.place(start, end) });
  }

  hold(start: number, end?: number): void {
    const span = this.place(start, Math.min(end ?? start, this.text.length));
    this.held.push(end === undefined ? { start: span.start, end: Infinity } : span);
  }

  /** How many characters spell this one in the original. More than one means that it was escaped. */
  widthAt(offset: number): number {
    const { start, end } = this.place(offset, offset + 1);
    return end - start;
  }

  /** The match of a sticky pattern at an offset. */
  at(pattern: RegExp, offset: number): RegExpExecArray | null {
    pattern.lastIndex = offset;
    return pattern.exec(this.text);
  }

  before(offset: number, length: number): string {
    return this.text.slice(Math.max(0, offset - length), offset);
  }
}

/** The decoded text; and the same without hidden characters, since another guard may remove one that splits a secret. */
export function readingsOf(original: string): Reading[] {
  const view = decode(original);
  const decoded = new Reading(view.text, (start, end) => view.span(start, end));
  const visible = visibleText(view.text);
  if (!visible) return [decoded];
  function place(start: number, end: number): Span {
    const from = visible!.original(start);
    return view.span(from, end > start ? visible!.original(end - 1) + 1 : from);
  }
  return [decoded, new Reading(visible.text, place)];
}
