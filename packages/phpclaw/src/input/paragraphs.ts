import { isBlank, MAX_ROW_BYTES, TOO_LONG, type Line, type Row, type RowParser } from './row.js';

/** Joins the lines between blank ones, so that a wrapped sentence or a key of several lines is read whole. */
export function paragraphsParser(): RowParser {
  let held: Line[] = [];
  let bytes = 0;

  function end(): Row[] {
    const [lines, isTooLong] = [held, bytes > MAX_ROW_BYTES];
    [held, bytes] = [[], 0];
    if (!lines[0]) return [];
    const { line } = lines[0];
    return [isTooLong ? { line, error: TOO_LONG } : { line, values: [lines.map(({ text }) => text).join('\n')] }];
  }

  return {
    push(line) {
      if ('error' in line) return [...end(), line];
      if (isBlank(line.text)) return end();
      if (bytes <= MAX_ROW_BYTES) held.push(line);
      bytes += Buffer.byteLength(line.text) + 1;
      return [];
    },
    end,
  };
}
