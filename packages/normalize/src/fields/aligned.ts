import type { Cell } from './field.js';
import { isRule, lineAt, type Layout, type Line, type Row } from './lines.js';

const MOST_COLUMNS = 200;
const UNDERLINES = /^ {0,8}-{2,}(?: +-{2,})+ *$/;
const ONLY_NAMES = /^[\w\xC0-\uD7FF .#/-]{3,2000}$/;
const ROW_LABEL = /^\d{1,9} /;

/** Columns that start at these offsets, each after a space. */
function cutAt(starts: readonly number[], headings: Line, isRow: (line: string) => boolean = () => true): Layout {
  const cut = ({ text, start: offset }: Line): Cell[] =>
    starts.map((start, column) => ({ text: text.slice(start, starts[column + 1]), start: offset + start }));
  const fits = (line: string): boolean => isRow(line) && starts.every((start) => line.charAt(start - 1).trim() === '');
  return {
    headings: cut(headings).map(({ text }) => text),
    read: (line) => (fits(line.text) ? { cells: cut(line), next: line.next } : undefined),
  };
}

const offsetsOf = (pattern: RegExp, line: string): number[] =>
  Array.from(line.matchAll(pattern), ({ index }) => index).slice(0, MOST_COLUMNS);

/** As sqlite, sqlcmd and PowerShell print one: each heading is underlined. */
export function underlinedLayout(first: Line, under: Line): Layout | undefined {
  return UNDERLINES.test(under.text) ? cutAt(offsetsOf(/-+/g, under.text), first) : undefined;
}

const ROWS_SAMPLED = 8;

/** As pandas prints one: a number opens each row, and a heading ends where its values do. */
export function dataFrameLayout(text: string, first: Line, second: Line): Layout | undefined {
  const isRow = (line: string): boolean => line.length === first.text.length && /^[\d.]/.test(line);
  if (!first.text.startsWith('  ') || !isRow(second.text) || !ROW_LABEL.test(second.text)) return undefined;
  if (!ONLY_NAMES.test(first.text)) return undefined;
  const rows: string[] = [];
  for (let line = second; rows.length < ROWS_SAMPLED && isRow(line.text); line = lineAt(text, line.next))
    rows.push(line.text);
  const ends = offsetsOf(/(?<=\S) /g, first.text).filter((end) =>
    rows.every((row) => row[end] === ' ' && row[end - 1] !== ' '),
  );
  const labelEnd = first.text.length - first.text.trimStart().length;
  const afterLabel = Math.min(labelEnd, Math.max(...rows.map((row) => row.indexOf(' '))) + 1);
  return cutAt([afterLabel, ...ends.map((end) => end + 1)], first, isRow);
}

/** As `column -t` prints one: two spaces or more part the headings, and each value starts under its own. */
export function paddedLayout(first: Line, second: Line): Layout | undefined {
  if (first.text.startsWith(' ') || !first.text.includes('  ') || !ONLY_NAMES.test(first.text)) return undefined;
  const starts = offsetsOf(/(?<=^| {2})\S/g, first.text);
  const isRow = (line: string): boolean =>
    line.length > starts[1]! && starts.every((start) => line.slice(Math.max(0, start - 2), start).trim() === '');
  return starts.length > 1 && isRow(second.text) ? cutAt(starts, first, isRow) : undefined;
}

const ONE_HEADING =
  /^\uFEFF?[|\u2502]? {0,64}"?([A-Za-z\xC0-\uD7FF][\w\xC0-\u24FF\u2E80-\uD7FF .-]{0,47}?)"? {0,64}[|\u2502]?$/;
const ONE_CELL = /^([|\u2502]?)([^|\u2502]{1,200})[|\u2502]?$/;
/** A count of rows, a label or a sentence. */
const NO_CELL = /^\s*(?:$|\(?\d+ rows?\b)|:(?: |$)| [a-z]+ [a-z]+ [a-z]| [a-z]{4,}[.!?]|\?\s*$/;

/** One column, whose heading opens the text or has a rule under it. */
export function singleColumnLayout(first: Line, under: Line): Layout | undefined {
  if (first.start > 0 && !isRule(under.text)) return undefined;
  const heading = ONE_HEADING.exec(first.text)?.[1];
  if (heading === undefined) return undefined;
  function read({ text, start, next }: Line): Row | undefined {
    const [, border, value] = ONE_CELL.exec(text) ?? [];
    if (value === undefined || (!border && NO_CELL.test(value))) return undefined;
    return { cells: [{ text: value, start: start + border!.length }], next };
  }
  return { headings: [heading], read };
}
