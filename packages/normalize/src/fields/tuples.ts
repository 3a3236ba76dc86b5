import { declaredColumns, tableName } from './create-table.js';
import { fieldIn, wantedColumns, type Field, type IsWanted } from './field.js';

const HAS_VALUES = /VALUES\s{0,16}\(/i;
const INSERT = /\bINTO\s{1,8}([\w."`[\]]{1,128})(?:\s{0,8}\(([^()]{1,4000})\)\s{0,16}|\s{1,16})VALUES\s{0,16}(?=\()/gi;
/** The headings are strings or objects with a name, and a few plain properties may come before the rows. */
const COLUMNS =
  /["'](?:columns|headers|fields)["']: ?\[([^[\]]{1,8000})\],[^[\]{}]{0,200}?["'](?:rows|data|values)["']: ?\[\s{0,64}(?=[[(])/g;
/** A list of lists, as spreadsheets give it. */
const FIRST_ROW = /\[\s{0,64}\[((?:\s{0,64}"[^"\n]{1,60}",?){2,200})\s{0,64}\],\s{0,64}(?=\[)/g;

const TOKEN = /'[^']*(?:'(?!\s*[,)\]])[^']*){0,64}'|"[^"]*(?:"(?!\s*[,)\]}:])[^"]*){0,64}"|[()[\]{},]/g;
const NEXT_ROW = /\s{0,64},\s{0,64}(?=[[(])/y;

/** Reads rows in brackets, and gives the offset at which they end. */
function* readRows(text: string, from: number, columns: readonly (string | undefined)[]): Generator<Field, number> {
  const tokens = new RegExp(TOKEN);
  let [depth, column, start] = [0, 0, from + 1];
  tokens.lastIndex = from;
  for (let found; (found = tokens.exec(text));) {
    const { 0: token, index } = found;
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    if (depth > 0 && (depth > 1 || token !== ',')) continue;

    const name = columns[column++];
    if (name !== undefined) yield fieldIn(text.slice(start, index), start, name);
    start = index + 1;
    if (depth > 0) continue;
    NEXT_ROW.lastIndex = start;
    if (!NEXT_ROW.test(text)) return start;
    tokens.lastIndex = NEXT_ROW.lastIndex;
    [column, start] = [0, NEXT_ROW.lastIndex + 1];
  }
  return text.length;
}

function headingsIn(list: string): string[] {
  return list.includes('{')
    ? Array.from(list.matchAll(/["']name["']: ?["']([^"']*)/g), (found) => found[1]!)
    : list.split(',');
}

/** The patterns that may open rows in this text. */
export function tupleOpenings(text: string): RegExp[] {
  const openings = text.includes('],') ? [COLUMNS, FIRST_ROW] : [];
  return text.includes('(') && HAS_VALUES.test(text) && /INTO\s/i.test(text) ? [INSERT, ...openings] : openings;
}

/** The values of `INSERT` statements, and of rows in JSON whose columns are named once. */
export function* tupleFields(text: string, opening: RegExp, isWanted: IsWanted): Generator<Field> {
  const declared = new Map<string, (string | undefined)[]>();
  for (const [table, headings] of opening === INSERT ? declaredColumns(text) : [])
    declared.set(table, wantedColumns(headings, isWanted, table));

  let readUpTo = 0;
  for (const found of text.matchAll(opening)) {
    if (found.index < readUpTo) continue;
    const table = opening === INSERT ? tableName(found[1]!) : undefined;
    const list = found.at(-1);
    const columns = list === undefined ? declared.get(table!) : wantedColumns(headingsIn(list), isWanted, table);
    if (columns?.some(Boolean)) readUpTo = yield* readRows(text, found.index + found[0].length, columns);
  }
}
