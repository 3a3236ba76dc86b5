import { extname } from 'node:path';
import { decode, NOT_UTF8 } from './bytes.js';
import { CsvParser } from './csv.js';
import { jsonLinesParser } from './json-lines.js';
import { readLines } from './lines.js';
import { isBlank, MAX_ROW_BYTES, TOO_LONG, type Field, type Row, type RowParser } from './row.js';

export const FORMATS = ['jsonl', 'csv', 'tsv', 'lines', 'whole'] as const;
export type Format = (typeof FORMATS)[number];

const BY_EXTENSION: Record<string, Format> = {
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  // Read as plain lines, JSON would be scanned with its escapes still in it.
  '.json': 'jsonl',
  '.csv': 'csv',
  '.tsv': 'tsv',
};

export function formatOf(file: string | undefined): Format {
  return file === undefined ? 'whole' : (BY_EXTENSION[extname(file).toLowerCase()] ?? 'lines');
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

/**
 * Streams the rows of an input in batches. Plain text has a single value, whatever the fields.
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
  const parser = format === 'lines' ? plainLines : format === 'jsonl' ? jsonLinesParser(fields) : new CsvParser(fields);
  for await (const lines of readLines(chunks)) yield lines.flatMap((line) => parser.push(line));
  yield parser.end?.() ?? [];
}
