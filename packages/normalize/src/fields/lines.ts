import type { Cell, Table } from './field.js';

/** A line without its break, and where the next one starts. */
export type Line = Cell & { next: number };

/** A row, and where the line after it starts. */
export type Row = { cells: Cell[]; next: number };

/** How the rows under some headings are read. `read` gives `undefined` at the first line that is no row. */
export type Layout = { headings: string[]; owner?: string; read(line: Line): Row | undefined };

/** A table, and where the text goes on after it. */
export type FoundTable = { table: Table; next: number; isVertical?: true };

const RULE = /^[-+=|: \u2500\u2501\u2503-\u257F]+$/;

/** A line that is drawn above, inside or under a table. */
export const isRule = (line: string): boolean => RULE.test(line) && line.trim() !== '';

export function lineAt(text: string, start: number): Line {
  const lineBreak = text.indexOf('\n', start);
  const end = lineBreak < 0 ? text.length : lineBreak;
  return { text: text.slice(start, text[end - 1] === '\r' ? end - 1 : end), start, next: end + 1 };
}

/** Rules and empty lines do not end a table. */
export function* rowsFrom(text: string, from: number, layout: Layout): Generator<Row> {
  for (let offset = from; offset < text.length;) {
    const line = lineAt(text, offset);
    offset = line.next;
    if (isRule(line.text) || (line.text === '' && layout.headings.length > 1)) continue;
    const row = layout.read(line);
    if (!row) return;
    yield row;
    offset = row.next;
  }
}

/** The table whose rows start here, if it has any. Its cells are not kept, since few tables have a wanted column. */
export function tableFrom(text: string, from: number, layout: Layout): FoundTable | undefined {
  let next = from;
  for (const row of rowsFrom(text, from, layout)) next = row.next;
  function* rows(): Generator<Cell[]> {
    for (const { cells } of rowsFrom(text, from, layout)) yield cells;
  }
  return next > from ? { table: { headings: layout.headings, owner: layout.owner, rows }, next } : undefined;
}
