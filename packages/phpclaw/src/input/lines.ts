import { decode, NOT_UTF8 } from './bytes.js';
import { MAX_ROW_BYTES, TOO_LONG, type BadRow, type Line } from './row.js';

const LF = 0x0a;
const CR = 0x0d;

/** Splits at LF, CRLF or CR, a batch for each chunk. Lines are decoded singly, so that a bad byte costs one row. */
export async function* readLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<(Line | BadRow)[]> {
  let line = 0;
  let parts: Buffer[] = [];
  let size = 0;
  let afterCr = false;

  const keep = (part: Buffer): void => {
    size += part.length;
    if (size > MAX_ROW_BYTES) parts = [];
    else parts.push(part);
  };
  const finish = (): Line | BadRow => {
    const error = size > MAX_ROW_BYTES ? TOO_LONG : undefined;
    const text = decode(parts.length === 1 ? parts[0]! : Buffer.concat(parts));
    line++;
    parts = [];
    size = 0;
    return error || text === undefined ? { line, error: error ?? NOT_UTF8 } : { line, text };
  };

  for await (const chunk of chunks) {
    const next = (byte: number, from: number): number => {
      const index = chunk.indexOf(byte, from);
      return index < 0 ? Infinity : index;
    };
    const batch: (Line | BadRow)[] = [];
    let start: number = afterCr && chunk[0] === LF ? 1 : 0;
    let [lf, cr] = [next(LF, start), next(CR, start)];
    for (let end = Math.min(lf, cr); end < Infinity; end = Math.min(lf, cr)) {
      keep(chunk.subarray(start, end));
      batch.push(finish());
      start = end + (end === cr && lf === cr + 1 ? 2 : 1);
      if (lf < start) lf = next(LF, start);
      if (cr < start) cr = next(CR, start);
    }
    if (start < chunk.length) keep(chunk.subarray(start));
    afterCr = chunk.at(-1) === CR;
    yield batch;
  }
  if (size > 0) yield [finish()];
}
