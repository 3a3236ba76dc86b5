import { nameInRecord } from './records.js';

/** A value in a text, without its quotes, and the name of its key, column or label. */
export type Field = {
  name: string;
  start: number;
  end: number;
  /** `quoted` is a string and `cell` fills a cell or an element. An `open` value runs on, and may be code or a sentence. */
  form: 'quoted' | 'cell' | 'open';
};

export type IsWanted = (name: string) => boolean;

/** A stretch of a table, as written, and its offset. */
export type Cell = { text: string; start: number };

/** `owner` is the table's name. A vertical table has one row, whose headings stand to its left. */
export type Table = { headings: readonly string[]; owner?: string; rows: () => Iterable<readonly Cell[]> };

const MOST_SIBLINGS = 256;

export const withoutMarks = (heading: string): string => heading.replace(/^[\s"'`*[]{1,64}|[\s"'`*\]:]{1,64}$/g, '');

/** The name of each column that is wanted. */
export function wantedColumns(headings: readonly string[], isWanted: IsWanted, owner?: string): (string | undefined)[] {
  const names = headings.map(withoutMarks);
  const record = { owner: () => owner, keys: () => names.slice(0, MOST_SIBLINGS) };
  return names
    .map((name) => nameInRecord(name, record))
    .map((name) => (name !== '' && isWanted(name) ? name : undefined));
}

/** The table in which each of these rows is a label and its value. */
export function verticalTable(rows: readonly (readonly Cell[])[]): Table {
  return { headings: rows.map(([label]) => label!.text), rows: () => [rows.map(([, value]) => value!)] };
}

export function* tableFields(table: Table, isWanted: IsWanted): Generator<Field> {
  const columns = wantedColumns(table.headings, isWanted, table.owner);
  if (!columns.some(Boolean)) return;
  for (const row of table.rows()) {
    for (const [column, { text, start }] of row.entries()) {
      const name = columns[column];
      if (name !== undefined) yield fieldIn(text, start, name);
    }
  }
}

/** The field in a cell that starts at an offset, less the spaces and quotes around it. */
export function fieldIn(cell: string, offset: number, name: string): Field {
  const start = offset + cell.length - cell.trimStart().length;
  const value = cell.trim();
  const quotes = value.length > 1 && /["'`]/.test(value[0]!) && value.endsWith(value[0]!) ? 1 : 0;
  return { name, start: start + quotes, end: start + value.length - quotes, form: quotes ? 'quoted' : 'cell' };
}
