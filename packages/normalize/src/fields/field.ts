import { nameInRecord } from './field-names.js';

/** A value in a text, without its quotes, and the name of its key, column or label. */
export type Field = {
  name: string;
  start: number;
  end: number;
  /** `quoted` is a string and `cell` fills a cell or an element. An `open` value runs on, and may be code or a sentence. */
  form: 'quoted' | 'cell' | 'open';
};

export type IsWanted = (name: string) => boolean;

const MOST_COLUMNS = 256;

/** The name of each column that is wanted. */
export function wantedColumns(headings: readonly string[], isWanted: IsWanted, table?: string): (string | undefined)[] {
  const names = headings
    .slice(0, MOST_COLUMNS)
    .map((heading) => heading.replace(/^[\s"'`*[]{1,64}|[\s"'`*\]]{1,64}$/g, ''));
  return names
    .map((name) => nameInRecord(name, table, () => names))
    .map((name) => (name !== '' && isWanted(name) ? name : undefined));
}

/** The field in a cell that starts at an offset, less the spaces and quotes around it. */
export function fieldIn(cell: string, offset: number, name: string): Field {
  const start = offset + cell.length - cell.trimStart().length;
  const value = cell.trim();
  const quotes = value.length > 1 && /["'`]/.test(value[0]!) && value.endsWith(value[0]!) ? 1 : 0;
  return { name, start: start + quotes, end: start + value.length - quotes, form: quotes ? 'quoted' : 'cell' };
}
