const CREATE_TABLE =
  /\bCREATE\s{1,8}(?:\w{1,12}\s{1,8}){0,3}?TABLE\s{1,8}(?:IF NOT EXISTS\s{1,8})?([\w."`[\]]{1,128})\s{0,8}\(/gi;
/** A comment, a string, a sign that gives structure, or a name. */
const TOKEN = /--[^\n]*|'[^'\n]*'|[(),;]|"[^"\n]*"|`[^`\n]*`|\[[^[\]\n]*\]|[^\s(),;]+/g;
const CONSTRAINT = /^(?:constraint|primary|foreign|unique|check|fulltext|spatial|exclude|key|index)$/i;

/** Without its schema, its quotes or its case. */
export const tableName = (written: string): string =>
  written
    .slice(written.lastIndexOf('.') + 1)
    .replace(/["`[\]]/g, '')
    .toLowerCase();

/** The first word of each definition, and the offset at which the list ends. */
function readDefinitions(text: string, from: number): { columns: string[]; end: number } {
  const columns: string[] = [];
  let [depth, isFirstWord] = [1, true];
  TOKEN.lastIndex = from;
  for (let token; (token = TOKEN.exec(text)?.[0]);) {
    if (token === ';' || (token === ')' && --depth === 0)) return { columns, end: TOKEN.lastIndex };
    if (token === '(') depth++;
    else if (token === ',') isFirstWord = depth === 1;
    else if (isFirstWord && !token.startsWith('--')) {
      // A column may be called "key", so it keeps its place. Constraints come after the columns.
      columns.push(CONSTRAINT.test(token) ? '' : token);
      isFirstWord = false;
    }
  }
  return { columns, end: text.length };
}

const MOST_COLUMNS = 2000;

/** The columns of each table that a script creates. */
export function declaredColumns(text: string): Map<string, string[]> {
  const tables = new Map<string, string[]>();
  CREATE_TABLE.lastIndex = 0;
  for (let found; (found = CREATE_TABLE.exec(text));) {
    const { columns, end } = readDefinitions(text, CREATE_TABLE.lastIndex);
    tables.set(tableName(found[1]!), columns.slice(0, MOST_COLUMNS));
    CREATE_TABLE.lastIndex = end;
  }
  return tables;
}
