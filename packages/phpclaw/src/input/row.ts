/** A row that cannot be read. `error` never quotes the row. */
export type BadRow = { line: number; error: string };

/** `values` has one entry for each field asked for. `line` is where the row starts, counted from 1. `ending` is the line break that was cut from a whole input. */
export type Row = { line: number; values: unknown[]; ending?: string } | BadRow;

export type Line = { line: number; text: string };

/** The names that a wanted column may have, best first. An optional one that is absent has the value undefined. */
export type Field = readonly string[] & { optional?: boolean; fix?: string };

export const TEXT_FIELD: Field = ['text', 'message', 'prompt', 'content'];

export type RowParser = { push(line: Line | BadRow): Row[]; end?(): Row[] };

/** Room for the longest text that a chain takes by default, at four bytes a character. */
export const MAX_ROW_BYTES = 32 * 1024 * 1024;
export const TOO_LONG = 'The row or message is over the limit of 32 MiB. Split it.';

export const isBlank = (text: string): boolean => !/[^ \t\r\n]/.test(text);

export const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
