import { fieldIn, wantedColumns, type Field, type IsWanted } from './field.js';

const LINE = /[^\r\n]+/g;
// Two headings or more, each of a few words.
const HEADINGS = /^[|\u2502]?[^\t|\u2502;,\n]{0,60}([\t|\u2502;,])(?:[^\t|\u2502;,\n]{0,60}(?:\1|$)){1,200}$/;
/** Data, code, a comment or a sentence. Most lines stop at this test. */
const NO_HEADINGS = /^\s{0,64}(?:[*{}]|\/[/*])|\d{3}|[={}]|\(\)|: [\w"'`[]|[a-z]{3}\. [A-Z]/;
const ENDS_CODE = /^(?: {2}|\t).*[,;(]$/;
const RULE = /^[-+=|: \u2500\u2501\u2503-\u257F]+$/;
const SEPARATOR = /[\t|\u2502;,]/;
const UNDERLINES = /^ {0,8}-{2,}(?: +-{2,})+ *$/;

type Cell = { text: string; start: number };
type Table = { split(line: string): Cell[] | undefined; headings: string[]; columns?: (string | undefined)[] };

function splitAt(separator: string, line: string): Cell[] {
  const cells: Cell[] = [];
  let [start, end, isQuoted] = [0, 0, false];
  for (const piece of line.split(separator)) {
    end += piece.length;
    if (piece.includes('"') && piece.split('"').length % 2 === 0) isQuoted = !isQuoted;
    if (!isQuoted) {
      cells.push({ text: line.slice(start, end), start });
      start = end + 1;
    }
    end++;
  }
  return cells;
}

function separatedTable(firstLine: string, secondLine: string): Table | undefined {
  const first = SEPARATOR.exec(firstLine)?.[0];
  if (first === undefined || !secondLine.includes(first)) return undefined;
  if (NO_HEADINGS.test(firstLine) || ENDS_CODE.test(firstLine)) return undefined;
  const separator = HEADINGS.exec(firstLine)?.[1];
  if (separator === undefined) return undefined;
  const headings = splitAt(separator, firstLine).map(({ text }) => text);
  // A line of code ends in a comma or a semicolon too.
  if (headings.filter((heading) => heading.trim() !== '').length < 2) return undefined;
  function split(line: string): Cell[] | undefined {
    const cells = splitAt(separator!, line);
    return cells.length === headings.length ? cells : undefined;
  }
  return { split, headings };
}

/** As sqlite, sqlcmd and PowerShell print one: each heading is underlined. */
function alignedTable(firstLine: string, underlines: string): Table {
  const starts = Array.from(underlines.matchAll(/-+/g), ({ index }) => index).slice(0, 200);
  const cut = (line: string): Cell[] => starts.map((start, at) => ({ text: line.slice(start, starts[at + 1]), start }));
  const fits = (line: string): boolean => starts.every((start) => line.charAt(start - 1).trim() === '');
  return { split: (line) => (fits(line) ? cut(line) : undefined), headings: cut(firstLine).map(({ text }) => text) };
}

/** The cells of CSV, tab-separated and Markdown tables, and of those that database clients print. */
export function* lineTableFields(text: string, isWanted: IsWanted): Generator<Field> {
  let table: Table | undefined;
  let previous = '';
  for (const { 0: line, index } of text.matchAll(LINE)) {
    if (RULE.test(line)) {
      if (UNDERLINES.test(line)) table = alignedTable(previous, line);
      if (table) previous = '';
      continue;
    }
    table ??= separatedTable(previous, line);
    previous = line;
    const cells = table?.split(line);
    if (!table || !cells) {
      table = undefined;
      continue;
    }
    table.columns ??= wantedColumns(table.headings, isWanted);
    for (const [column, name] of table.columns.entries())
      if (name !== undefined) yield fieldIn(cells[column]!.text, index + cells[column]!.start, name);
  }
}
