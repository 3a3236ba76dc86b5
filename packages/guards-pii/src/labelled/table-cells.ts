/** A cell of a table, and the heading of its column. */
export type Cell = { heading: string; start: number; end: number };

const LINE = /[^\r\n]+/g;
// Two headings or more, each of a few words.
const HEADINGS = /^\|?[^\t|;,\n]{0,40}([\t|;,])(?:[^\t|;,\n]{0,40}(?:\1|$)){1,200}$/;
const DATA = /\d{3}/;
const RULE = /^[-+=|: ]+$/;

function split(line: string, separator: string): string[] {
  if (!line.includes('"')) return line.split(separator);
  const cells = [''];
  let isQuoted = false;
  for (const piece of line.split(separator)) {
    cells[cells.length - 1] += piece;
    if (piece.split('"').length % 2 === 0) isQuoted = !isQuoted;
    if (isQuoted) cells[cells.length - 1] += separator;
    else cells.push('');
  }
  return cells.slice(0, -1);
}

/** The cells of CSV, tab-separated and Markdown tables, in the columns whose heading is wanted. */
export function* tableCells(text: string, isWanted: (heading: string) => boolean): Generator<Cell> {
  let table: { separator: string; headings: string[]; wanted?: boolean[] } | undefined;
  for (const { 0: line, index } of text.matchAll(LINE)) {
    if (RULE.test(line)) continue;
    const cells = table ? split(line, table.separator) : [];
    if (cells.length !== table?.headings.length) {
      const separator = DATA.test(line) ? undefined : HEADINGS.exec(line)?.[1];
      table = separator === undefined ? undefined : { separator, headings: split(line, separator) };
      continue;
    }
    table.wanted ??= table.headings.map(isWanted);
    let start = index;
    for (const [column, cell] of cells.entries()) {
      if (table.wanted[column]) yield { heading: table.headings[column]!, start, end: start + cell.length };
      start += cell.length + 1;
    }
  }
}
