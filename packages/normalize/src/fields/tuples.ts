import { fieldIn, wantedColumns, type Field, type IsWanted } from './field.js';

const HAS_VALUES = /\)\s{0,16}VALUES/i;
const INSERT = /\bINTO\s{1,8}([\w."`[\]]{1,128})\s{0,8}\(([^()]{1,4000})\)\s{0,16}VALUES\s{0,16}(?=\()/gi;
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

/** The values of `INSERT` statements, and of rows in JSON whose columns are named once. */
export function* tupleFields(text: string, isWanted: IsWanted): Generator<Field> {
  const openings = [...(HAS_VALUES.test(text) ? [INSERT] : []), ...(text.includes('],') ? [COLUMNS, FIRST_ROW] : [])];
  for (const opening of openings) {
    let readUpTo = 0;
    for (const found of text.matchAll(opening)) {
      if (found.index < readUpTo) continue;
      const columns = wantedColumns(headingsIn(found.at(-1)!), isWanted, opening === INSERT ? found[1] : undefined);
      if (columns.some(Boolean)) readUpTo = yield* readRows(text, found.index + found[0].length, columns);
    }
  }
}
