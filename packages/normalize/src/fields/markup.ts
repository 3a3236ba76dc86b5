import { fieldIn, verticalTable, withoutMarks, type Cell, type Field, type IsWanted, type Table } from './field.js';
import { isHeading } from './known-names.js';

const TABLE_PART =
  /<(table|tr|t[hd]|d[ltd])(?:\s[^<>]{0,400})?>(?:\s{0,64}<(?:a|b|p|span|div|strong|em|code)\b[^<>]{0,400}>){0,4}([^<]{0,400})/gi;
const TABLE_CELL = /<(?:t[hd]|dd)\b/i;
const INPUT = /<input\s[^<>]{1,600}>/gi;
/** As a browser's accessibility tree shows a filled control. */
const TEXTBOX = /((?:textbox|combobox|spinbutton) "([^"\n]{1,64})"(?: \[[^\]\n]{1,32}\]){0,4}: )([^\r\n]{1,200})/g;

type HtmlCell = Cell & { isHeader: boolean };
type Row = HtmlCell[];

/** The rows of each table. A `dt` and its `dd` count as a row. */
function rowsByTable(text: string): Row[][] {
  const tables: Row[][] = [[[]]];
  for (const { 0: whole, 1: written, 2: content, index } of text.matchAll(TABLE_PART)) {
    const tag = written!.toLowerCase();
    const rows = tables.at(-1)!;
    if (tag === 'table' || tag === 'dl') tables.push([[]]);
    else if (tag === 'tr' || tag === 'dt') rows.push([]);
    if (!/^(?:th|td|dt|dd)$/.test(tag)) continue;
    const start = index + whole.length - content!.length;
    rows.at(-1)!.push({ text: content!, start, isHeader: tag === 'th' || tag === 'dt' });
  }
  return tables.map((rows) => rows.filter((row) => row.length > 0));
}

const isLabel = (cell: Cell | undefined): boolean =>
  cell !== undefined && (cell.text.trimEnd().endsWith(':') || isHeading(withoutMarks(cell.text)));

/** Whether the first row names the columns, and is not the first label with its value. */
function hasHeadingRow([first = [], second = []]: readonly Row[]): boolean {
  const filled = first.filter(({ text }) => text.trim() !== '');
  // A lone heading above labels is a caption.
  if (first.length === 1 && second.length > 1) return false;
  if (filled.some(({ isHeader }) => isHeader)) return filled.every(({ isHeader }) => isHeader);
  if (isLabel(second[0])) return false;
  return first.length !== 2 || !isLabel(first[0]) || isLabel(first[1]);
}

/** Each value that has a heading, or the first cell of its row, to its left. */
function labelledCells(row: Row): Row[] {
  return row.flatMap((cell, column) => {
    const left = row[column - 1];
    const isNamed = left && (left.isHeader || column === 1 || left.text.trimEnd().endsWith(':'));
    return isNamed && !cell.isHeader ? [[left, cell]] : [];
  });
}

/** Each HTML table as it reads downwards, if it has headings, and as it reads across. */
export function htmlTables(text: string): Table[] {
  if (!text.includes('<') || !TABLE_CELL.test(text)) return [];
  return rowsByTable(text).flatMap((rows) => {
    if (!hasHeadingRow(rows)) return [verticalTable(rows.flatMap(labelledCells))];
    const [headings = [], ...body] = rows;
    const downwards = { headings: headings.map((cell) => cell.text), rows: () => body };
    return [
      downwards,
      verticalTable(body.filter(([first]) => first!.isHeader || headings.length === 2).flatMap(labelledCells)),
    ];
  });
}

function* inputFields(text: string, isWanted: IsWanted): Generator<Field> {
  for (const { 0: input, index } of text.matchAll(INPUT)) {
    const value = /(\svalue=")([^"]+)"/i.exec(input);
    if (!value || /\stype="(?:submit|button|checkbox|radio)"/i.test(input)) continue;
    const names = Array.from(
      input.matchAll(/\s(?:name|id|type|autocomplete|aria-label)="([^"]+)"/gi),
      (found) => found[1]!,
    );
    const name = names.find(isWanted);
    const start = index + value.index + value[1]!.length;
    if (name !== undefined) yield { name, start, end: start + value[2]!.length, form: 'quoted' };
  }
}

export const mayHoldControls = (text: string): boolean =>
  (text.includes('<') && /<input\s/i.test(text)) || text.includes('box "') || text.includes('spinbutton "');

/** The filled controls of forms. */
export function* controlFields(text: string, isWanted: IsWanted): Generator<Field> {
  yield* inputFields(text, isWanted);
  for (const { 1: lead, 2: name, 3: value, index } of text.matchAll(TEXTBOX))
    if (isWanted(name!)) yield fieldIn(value!, index + lead!.length, name!);
}
