import { CsvError, parse } from 'csv-parse/sync';

/**
 * The cells of one row; `open` if a quoted cell goes on past the text, `broken` if its quotes make no sense.
 * A stray quote is taken as text on a single line only: across lines it more likely joined two rows.
 */
export function splitCells(text: string, delimiter: string): string[] | 'open' | 'broken' {
  if (!text.includes('"')) return text.split(delimiter);
  try {
    return parse(text, { delimiter, record_delimiter: '\n', relax_quotes: !text.includes('\n') })[0] ?? [];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'open' : 'broken';
  }
}
