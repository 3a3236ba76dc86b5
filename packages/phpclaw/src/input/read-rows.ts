import { extname } from 'node:path';
import { decode, NOT_UTF8 } from './bytes.js';
import { CsvParser } from './csv.js';
import { jsonLinesParser } from './json-lines.js';
import { readLines } from './lines.js';
import { paragraphsParser } from './paragraphs.js';
import { isBlank, isEmpty, MAX_ROW_BYTES, TOO_LONG, type Field, type Row, type RowParser } from './row.js';

export const FORMATS = ['jsonl', 'csv', 'tsv', 'lines', 'paragraphs', 'whole'] as const;
export type Format = (typeof FORMATS)[number];

const BY_EXTENSION: Record<string, Format> = {
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  // Read as plain lines, JSON would be scanned with its escapes still in it.
  '.json': 'jsonl',
  '.csv': 'csv',
  '.tsv': 'tsv',
};

const DOCUMENT = /\.(?:md|mdx|markdown|rst|adoc|html?|xml|eml|pem|key)$/i;

export const hasFields = (format: Format): boolean => format === 'jsonl' || format === 'csv' || format === 'tsv';

export function formatOf(file: string | undefined): Format {
  if (file === undefined) return 'whole';
  return BY_EXTENSION[extname(file).toLowerCase()] ?? (DOCUMENT.test(file) ? 'paragraphs' : 'lines');
}

const plainLines: RowParser = {
  push: (line) => ('error' in line ? [line] : isBlank(line.text) ? [] : [{ line: line.line, values: [line.text] }]),
};

async function readWhole(chunks: AsyncIterable<Buffer>): Promise<Row[]> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_ROW_BYTES) return [{ line: 1, error: TOO_LONG }];
    parts.push(chunk);
  }
  const text = decode(Buffer.concat(parts));
  if (text === undefined) return [{ line: 1, error: NOT_UTF8 }];
  const message = text.replace(/\r?\n$/, '');
  return isBlank(text) ? [] : [{ line: 1, values: [message], ending: text.slice(message.length) }];
}

async function* parsed(chunks: AsyncIterable<Buffer>, parser: RowParser): AsyncGenerator<Row[]> {
  for await (const lines of readLines(chunks)) yield lines.flatMap((line) => parser.push(line));
  yield parser.end?.() ?? [];
}

/** Holds empty rows back until one has text. If none has, the field is the wrong one, and all would pass unread. */
async function* onceFilled(batches: AsyncIterable<Row[]>, field: Field): AsyncGenerator<Row[]> {
  const held: Row[][] = [];
  let isFilled = false;
  for await (const rows of batches) {
    isFilled ||= rows.some((row) => 'values' in row && !isEmpty(row.values[0]));
    if (!isFilled && (held.length > 0 || rows.some((row) => 'values' in row))) held.push(rows);
    else yield* [...held.splice(0), rows];
  }
  if (held.length === 0) return;
  yield held.flat().filter((row) => 'error' in row);
  const names = field.map((name) => `"${name}"`).join(' or ');
  throw new Error(`The field ${names} is empty in every row. Choose the one with the text, with --field.`);
}

/**
 * Streams the rows of an input in batches. The first field is the text. Plain text has a single value, whatever the fields.
 * @example for await (const rows of readRows(readBytes('a.csv'), 'csv', [['text', 'prompt'], ['label']])) use(rows);
 */
export async function* readRows(
  chunks: AsyncIterable<Buffer>,
  format: Format,
  fields: readonly Field[],
): AsyncGenerator<Row[]> {
  if (format === 'whole') {
    yield await readWhole(chunks);
    return;
  }
  if (hasFields(format)) {
    const parser = format === 'jsonl' ? jsonLinesParser(fields) : new CsvParser(fields);
    yield* onceFilled(parsed(chunks, parser), fields[0]!);
  } else yield* parsed(chunks, format === 'lines' ? plainLines : paragraphsParser());
}
