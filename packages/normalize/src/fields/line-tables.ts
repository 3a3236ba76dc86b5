import { dataFrameLayout, paddedLayout, singleColumnLayout, underlinedLayout } from './aligned.js';
import { verticalTable, withoutMarks, type Cell, type Table } from './field.js';
import { isHeading } from './known-names.js';
import { isRule, lineAt, tableFrom, type FoundTable, type Line } from './lines.js';
import { copyLayout, separatedLayout } from './separated.js';

const EXPANDED_RECORD = /^[-+\u2500\u250C\u251C]{1,2}\[ RECORD \d/;
/** A label and its value, as in psql's expanded output or a Markdown table. A value's further lines have no label. */
const LABELLED_LINE = /^([|\u2502]?)([^|\u2502]{1,64})[|\u2502](.*?)[|\u2502]?$/;
const ROW_OF_TWO = /^\|[^|]{1,64}\|[^|]{1,200}\|$/;

function labelledCells({ text, start }: Line): Cell[] | undefined {
  const [, border, label, value] = LABELLED_LINE.exec(text) ?? [];
  if (value === undefined) return undefined;
  const labelStart = start + border!.length;
  return [
    { text: label!, start: labelStart },
    { text: value, start: labelStart + label!.length + 1 },
  ];
}

/** The lines from an offset on that are each a label and its value. */
function verticalFrom(text: string, from: number, fits: (line: string) => boolean): FoundTable | undefined {
  const rows: Cell[][] = [];
  let line = lineAt(text, from);
  for (let cells; fits(line.text) && (cells = labelledCells(line)); line = lineAt(text, line.next)) rows.push(cells);
  return rows.length > 0 ? { table: verticalTable(rows), next: line.start, isVertical: true } : undefined;
}

const isRowOfTwo = (line: string): boolean => ROW_OF_TWO.test(line);
const opensWithLabel = (line: Line): boolean => isHeading(withoutMarks(labelledCells(line)?.[0]!.text ?? ''));

/** The next line that is neither empty nor a rule, if it is near. */
function firstRowFrom(text: string, line: Line): Line {
  return line.text === '' || isRule(line.text) ? lineAt(text, line.next) : line;
}

const SEPARATOR_INSIDE = /[\t|\u2502;,]./;

/** Most lines of prose and code stop at this test. */
function mayBeHeadings({ text, start }: Line, under: Line): boolean {
  if (start === 0 || text.startsWith('COPY ') || isRule(under.text)) return true;
  return SEPARATOR_INSIDE.test(text) || (text.includes('  ') && (/^\d/.test(under.text) || !text.startsWith(' ')));
}

function tableAt(text: string, first: Line, under: Line): FoundTable | undefined {
  if (first.text === '') return undefined;
  if (EXPANDED_RECORD.test(first.text)) return verticalFrom(text, first.next, (line) => !EXPANDED_RECORD.test(line));
  if (!mayBeHeadings(first, under) || isRule(first.text)) return undefined;
  const second = firstRowFrom(text, under);
  if (isRowOfTwo(first.text) && !isRule(under.text) && (opensWithLabel(second) || !isRowOfTwo(second.text)))
    return verticalFrom(text, first.start, isRowOfTwo);
  if (second.text === '') return undefined;
  const layout =
    copyLayout(text, first) ??
    underlinedLayout(first, under) ??
    separatedLayout(text, first, second) ??
    dataFrameLayout(text, first, second) ??
    paddedLayout(first, second) ??
    singleColumnLayout(first, under);
  return layout && tableFrom(text, first.next, layout);
}

/** Under headings such as "Field" and "Value", the first of two columns names the second. */
function readAcross({ headings, rows }: Table): Table[] {
  const filled = headings.flatMap((heading, column) => (heading.trim() === '' ? [] : [column]));
  const hasBorders = headings.length === 4 && filled.every((column) => column === 1 || column === 2);
  if (!hasBorders && !(headings.length === 2 && !headings.some((heading) => isHeading(withoutMarks(heading)))))
    return [];
  return [
    verticalTable(Array.from(rows(), (row) => (hasBorders ? row.slice(1, 3) : row)).filter((row) => row.length > 1)),
  ];
}

/** The tables that are laid out in lines: CSV and Markdown, dumps, and what database clients and pandas print. */
export function lineTables(text: string): Table[] {
  const tables: Table[] = [];
  if (!text.includes('\n') && !text.startsWith('|')) return tables;
  for (let line = lineAt(text, 0); line.start < text.length;) {
    const under = lineAt(text, line.next);
    const found = tableAt(text, line, under);
    if (found) tables.push(found.table, ...(found.isVertical ? [] : readAcross(found.table)));
    line = found ? lineAt(text, found.next) : under;
  }
  return tables;
}
