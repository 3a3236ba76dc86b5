import { splitCells } from './csv-cells.js';
import { readHeader, type Header } from './csv-header.js';
import { firstFilled } from './fields.js';
import { isBlank, MAX_ROW_BYTES, type BadRow, type Field, type Line, type Row, type RowParser } from './row.js';

const BAD_QUOTE = 'A quoted cell is not closed properly, or is too long. Close it, and double each quote inside.';
const MAX_ROW_LINES = 100_000;

/** Empty rows, and the separator hint that Excel reads. */
const isPreamble = (text: string): boolean => !/[^\s,;"]/.test(text) || /^"?sep=."?$/i.test(text);

/** Gathers lines into rows itself, because a streaming parser loses every row after an unclosed quote. */
export class CsvParser implements RowParser {
  #header: Header | undefined;
  /** The lines of a row whose quoted cell is still open. */
  #held: Line[] = [];
  #heldBytes = 0;

  constructor(private readonly fields: readonly Field[]) {}

  push(line: Line | BadRow): Row[] {
    if ('error' in line) {
      if (!this.#header) throw new Error(`Line ${line.line}: ${line.error}`);
      return [...this.end(), line];
    }
    if (!this.#header) {
      if (!isPreamble(line.text)) this.#header = readHeader(line, this.fields);
      return [];
    }
    return this.#held.length > 0 ? this.#continueRow(line) : this.#startRow(line);
  }

  /** Gives up on an open row: its first line is bad, and the lines that it swallowed are rows of their own. */
  end(): Row[] {
    return this.#release().flatMap(({ line, text }, index) =>
      this.#toRows(line, index === 0 ? 'broken' : this.#split(text)),
    );
  }

  #startRow(line: Line): Row[] {
    const cells = this.#split(line.text);
    return cells === 'open' ? this.#hold(line) : this.#toRows(line.line, cells);
  }

  #continueRow(line: Line): Row[] {
    if (!line.text.includes('"') || this.#split(`"${line.text}`) === 'open') return this.#hold(line);
    const cells = this.#split([...this.#held, line].map(({ text }) => text).join('\n'));
    if (!Array.isArray(cells)) return [...this.end(), ...this.#startRow(line)];
    return this.#toRows(this.#release()[0]!.line, cells);
  }

  #hold(line: Line): Row[] {
    this.#held.push(line);
    this.#heldBytes += Buffer.byteLength(line.text) + 1;
    return this.#heldBytes > MAX_ROW_BYTES || this.#held.length > MAX_ROW_LINES ? this.end() : [];
  }

  #release(): Line[] {
    this.#heldBytes = 0;
    return this.#held.splice(0);
  }

  #split(text: string): ReturnType<typeof splitCells> {
    return splitCells(text, this.#header!.delimiter);
  }

  #toRows(line: number, cells: ReturnType<typeof splitCells>): Row[] {
    if (!Array.isArray(cells)) return [{ line, error: BAD_QUOTE }];
    if (cells.every(isBlank)) return [];
    const { width, columns } = this.#header!;
    if (cells.length < width || !cells.slice(width).every(isBlank)) {
      const cause = `The header has ${width} cells and this row has ${cells.length}.`;
      return [{ line, error: `${cause} Quote each cell that holds a separator or a line break.` }];
    }
    return [{ line, values: columns.map((candidates) => firstFilled(candidates.map((column) => cells[column]))) }];
  }
}
