import type { Filling } from '../text/restorer.js';

// Each needs a sign that a sentence with the same words would not have.
const NAME = String.raw`[\w.$"\`[\]]+`;
const STATEMENTS = [
  String.raw`select\s+(?:distinct\s+)?(?:[\w.]{0,60}[*(]|${NAME}(?:\s*,|\s+from\s+${NAME}\s+(?:where|join|--)))`,
  String.raw`(?:insert|merge)\s+into\s+${NAME}\s*(?:\(|values|select|using)`,
  String.raw`update\s+${NAME}\s+set\s+${NAME}\s*=`,
  String.raw`delete\s+from\s+${NAME}\s+where\s`,
  String.raw`with\s+${NAME}\s+as\s*\(`,
  String.raw`(?:create|alter)\s+(?:user|role)\s+\S+\s+(?:with\s+)?(?:password|identified)\s`,
];
const SQL = new RegExp(String.raw`^[\s(]*(?:${STATEMENTS.join('|')})`, 'i');
// A string, a quoted name or a comment, which may lack its end.
const ENCLOSED = /'[^']*'?|"[^"]*"?|`[^`]*`?|--.*|\/\*[^]*?(?:\*\/|$)/g;
/** Dialects differ on where a string with these ends. */
const AMBIGUOUS = /\\'|\$\w{0,30}\$/;

export const isSql = (text: string): boolean => SQL.test(text.slice(0, 2000));

/** Gives what writes each value into SQL as a literal, or nothing where it would become part of the statement. */
export function quoteForSql(sql: string): (filling: Filling) => string | undefined {
  const parts = [...sql.matchAll(ENCLOSED)];
  const isAmbiguous = AMBIGUOUS.test(sql);
  let next = 0;

  return ({ spelled: value, at: { start } }) => {
    if (/^\w+$/.test(value)) return value;
    while (next < parts.length && parts[next]!.index + parts[next]![0].length <= start) next++;
    const opener = parts[next] && parts[next]!.index < start ? sql[parts[next]!.index] : undefined;
    if (!opener || /\\|''/.test(value)) return undefined;
    if (opener === "'" && !isAmbiguous) return value.replaceAll("'", "''");
    return /['"`$\n]|\*\//.test(value) ? undefined : value;
  };
}

/** For a query or code in a language that we do not know: a value must not end the string that it stands in. */
export function quoteForQuery(query: string): (filling: Filling) => string | undefined {
  // An apostrophe within a word opens no string.
  const quotes = [...new Set(query.match(/["`]|(?<![\p{L}>])'/gu))];
  const endsString = (value: string): boolean => value.includes('\\') || quotes.some((quote) => value.includes(quote));
  return ({ spelled: value }) => (quotes.length > 0 && endsString(value) ? undefined : value);
}
