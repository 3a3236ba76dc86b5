import { splitCells } from './csv-cells.js';
import { findField, missingField } from './fields.js';
import type { Field, Line } from './row.js';

/** `columns` has, for each field, the columns that may hold it. */
export type Header = { delimiter: string; width: number; columns: number[][] };

const DELIMITERS = [',', ';', '\t'];
// With a single column, a comma in a row is part of its text.
const NO_DELIMITER = '\0';

/** Picks the separator that gives the wanted columns. Throws if none does, since no row could be read. */
export function readHeader({ line, text }: Line, fields: readonly Field[]): Header {
  const readings = DELIMITERS.map((delimiter) => {
    const cells = splitCells(text, delimiter);
    const names = Array.isArray(cells) ? cells : [];
    const columns = fields.map((field) => findField(field, names));
    return {
      delimiter,
      names,
      columns,
      missing: fields.find((field, at) => columns[at]!.length === 0 && !field.optional),
    };
  }).sort((a, b) => b.names.length - a.names.length);
  const { delimiter, names, columns, missing } = readings.find((reading) => !reading.missing) ?? readings[0]!;

  if (missing) throw new Error(`Line ${line} was read as the header. ${missingField('column', missing, names)}`);
  const repeated = columns.flat().find((column) => names.lastIndexOf(names[column]!) !== column);
  if (repeated !== undefined) throw new Error(`The header has two columns "${names[repeated]}". Rename one.`);
  return { delimiter: names.length > 1 ? delimiter : NO_DELIMITER, width: names.length, columns };
}
