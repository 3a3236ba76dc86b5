import type { Span } from '../folded-text.js';

/** Digits of base64 or hex in a row, perhaps wrapped into lines of one width. `end` is past any padding. */
export type Run = Span & { digits: string; lineStarts: number[]; width: number };

const SHORTEST_RUN = 20;
const NARROWEST_LINE = 60;
const WIDEST_LINE = 128;

const IS_DIGIT = Uint8Array.from({ length: 0x80 }, (_, unit) => Number(/[\w+/-]/.test(String.fromCharCode(unit))));
const DIGITS = /[\w+/-]*/y;
const PADDING = /={0,2}/y;
const LINE_BREAK = /[\t\n\r ]{0,40}/y;
/** A short last line is not the start of a sentence or an address, nor a number or a code of its own. */
const LAST_LINE = /[\w+/-]+=|(?![A-Z\d+-]+(?![\w+/-]))[\w+/-]+(?![\w+/@:-]|[ .]\w)/y;

function endOf(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}

function readRun(text: string, start: number): Run {
  let end = endOf(DIGITS, text, start);
  let digits = text.slice(start, end);
  const width = end - start;
  const lineStarts = [start];
  for (let isFull = width >= NARROWEST_LINE && width <= WIDEST_LINE; isFull;) {
    const next = endOf(LINE_BREAK, text, end);
    const length = endOf(DIGITS, text, next) - next;
    isFull = length === width;
    if (!isFull && (length > width || endOf(LAST_LINE, text, next) === next)) break;
    lineStarts.push(next);
    digits += text.slice(next, (end = next + length));
  }
  return { start, end: endOf(PADDING, text, end), digits, lineStarts, width };
}

/** Strides over prose, reading backwards to the nearest space. */
export function findRuns(text: string): Run[] {
  const runs: Run[] = [];
  for (let from = 0; from + SHORTEST_RUN <= text.length;) {
    let start = from + SHORTEST_RUN;
    for (let unit; start > from && (unit = text.charCodeAt(start - 1)) < 0x80 && IS_DIGIT[unit];) start--;
    from = start > from ? start : runs[runs.push(readRun(text, start)) - 1]!.end;
  }
  return runs;
}

/** Where some of a run's digits stand in the text. */
export function placeOf({ digits, lineStarts, width, end: runEnd }: Run, { start, end }: Span): Span {
  const offsetOf = (digit: number): number => lineStarts[Math.floor(digit / width)]! + (digit % width);
  return { start: offsetOf(start), end: end >= digits.length ? runEnd : offsetOf(end - 1) + 1 };
}
