import type { Cell } from './field.js';
import { lineAt, type Layout, type Line, type Row } from './lines.js';

const SEPARATOR = /[\t|\u2502;,]/;
// Two headings or more, each of a few words.
const HEADINGS = /^[|\u2502]?[^\t|\u2502;,\n]{0,60}([\t|\u2502;,])(?:[^\t|\u2502;,\n]{0,60}(?:\1|$)){1,200}$/;
/** Data, code, a comment or a sentence. */
const NO_HEADINGS = /^\s{0,64}(?:[*{}]|\/[/*])|\d{3}|[={}]|\(\)|: [\w"'`[]|[a-z]{3}\. [A-Z]/;
const ENDS_CODE = /^(?: {2}|\t).*[,;(]$/;
const LONGEST_HEADING = 61;
/** It ends as one does, or has a clause of five words before a comma. */
const SENTENCE = /^(?:[^\s,]+ ){4,}[a-z]+, [a-z]| [a-z]{4,16}[.:]$/;
const COPY = /^COPY ([\w."]{1,128}) \(([^()]{1,8000})\) FROM stdin;/i;

/** A quoted cell may hold separators, line breaks and doubled quotes. */
const QUOTED: Record<string, RegExp> = {
  '"': / {0,8}"(?:[^"]|""){0,4000}" {0,64}/y,
  "'": / {0,8}'(?:[^']|''){0,4000}' {0,64}/y,
};

function readRow(text: string, first: Line, separator: string, quoted?: RegExp): Row {
  const cells: Cell[] = [];
  let line = first;
  for (let start = line.start; ;) {
    let from = start;
    if (quoted) {
      quoted.lastIndex = start;
      const isWhole = quoted.test(text) && `${separator}\r\n`.includes(text.charAt(quoted.lastIndex));
      if (isWhole) from = quoted.lastIndex;
      if (from >= line.next) line = lineAt(text, from);
    }
    const found = line.text.indexOf(separator, from - line.start);
    const end = line.start + (found < 0 ? line.text.length : found);
    cells.push({ text: text.slice(start, end), start });
    if (found < 0) return { cells, next: line.next };
    start = end + 1;
  }
}

/** CSV, tab-separated and Markdown tables, and those that database clients draw. */
export function separatedLayout(text: string, first: Line, second: Line): Layout | undefined {
  const sign = SEPARATOR.exec(first.text)?.[0];
  if (sign === undefined || !second.text.includes(sign)) return undefined;
  if (first.text.indexOf(sign) > LONGEST_HEADING || (sign === ',' && SENTENCE.test(first.text))) return undefined;
  const separator = HEADINGS.exec(first.text)?.[1];
  if (separator === undefined || NO_HEADINGS.test(first.text) || ENDS_CODE.test(first.text)) return undefined;
  const quoted = QUOTED[first.text.startsWith("'") ? "'" : '"'];
  const headings = readRow(text, first, separator, quoted).cells.map((cell) => cell.text);
  // A line of code ends in a comma or a semicolon too.
  if (headings.filter((heading) => heading.trim() !== '').length < 2) return undefined;
  function read(line: Line): Row | undefined {
    const row = readRow(text, line, separator!, quoted);
    return row.cells.length === headings.length ? row : undefined;
  }
  return { headings, read };
}

const ENDS_COPY = /^\\?\.$|^COPY /;

/** The data that `pg_dump` writes. */
export function copyLayout(text: string, first: Line): Layout | undefined {
  const [, owner, list] = COPY.exec(first.text) ?? [];
  if (list === undefined) return undefined;
  const headings = list.split(',');
  function read(line: Line): Row | undefined {
    if (ENDS_COPY.test(line.text)) return undefined;
    const row = readRow(text, line, '\t');
    // Once its escapes are read, a value may hold line breaks.
    while (row.cells.length < headings.length && row.next < text.length) {
      const more = lineAt(text, row.next);
      if (ENDS_COPY.test(more.text)) break;
      const { cells, next } = readRow(text, more, '\t');
      for (const cell of cells.slice(1)) row.cells.push(cell);
      row.next = next;
    }
    return row;
  }
  return { headings, owner, read };
}
