import type { Match } from '@phpclaw/core';

const OTHER_OBJECTS = String.raw`view sequence function procedure routine aggregate trigger type domain role user login
  group keyspace tablespace extension policy rule event server publication subscription synonym package catalog stage pipe
  stream task warehouse dictionary owned\s+by`
  .split(/[ \n]+/)
  .join('|');
const DROP_OTHER = new RegExp(
  String.raw`\bdrop\s+(?:(?:materialized|public|event(?=\s+trigger)|masking|row\s+access|row)\s+)?(${OTHER_OBJECTS})\b`,
  'gi',
);
const NAME = String.raw`[\w"\x60.]{1,128}`;
const SURELY_SQL = new RegExp(
  String.raw`\s+(?:if\s+exists\b|${NAME}(?:\s*;|\s+cascade\b|(?<=(?:policy|trigger|rule)\s${NAME})\s+on\s+${NAME}\s*(?:;|$)))`,
  'iy',
);

/** "Drop user feedback" is English, so these need capitals or more syntax. */
function findOtherDrops(text: string): Match[] {
  return [...text.matchAll(DROP_OTHER)].flatMap(({ 0: words, 1: object, index }) => {
    const end = (SURELY_SQL.lastIndex = index + words.length);
    if (words !== words.toUpperCase() && !SURELY_SQL.test(text)) return [];
    return [{ rule: `drop ${object!.toLowerCase().replace(/\s+/, ' ')}`, start: index, end }];
  });
}

// "truncate text" and "delete rows from tables" are English, so these forms need capitals or more syntax.
const FORMS: readonly (readonly [rule: string, opening: RegExp])[] = [
  ['truncate table', /\bTRUNCATE(?=\s+(?!table\b)[\w"`[])/g],
  ['truncate table', /\btruncate(?=\s+(?!table\b)(?:only )?[\w"`.]+(?:, ?[\w"`.]+){0,32}(?:\s*;| cascade| restart))/gi],
  ['drop table', /\bdrop\s+(?:temporary|foreign|external)\s+table\b/gi],
  ['delete from', /\bdelete\s+(?:(?:low_priority|quick|ignore|top ?\(\d+\)(?: percent)?)\s+){1,3}from\b/gi],
  ['delete from', /\bdelete\s+(\w+)(?:\.\*)?(?:, ?\w+){0,8}\s+from\b(?=\s+(?:[\w.]+\s+(?:as )?)?\1\b)/gi],
  ['delete from', /\bDELETE(?=\s+(?!from\b|FROM\b)[\w"`.[\]]{1,128}(?:\s*;|\s+WHERE\b))/g],
  [
    'replace table',
    /\bcreate\s+or\s+replace\s+(?:(?:transient|external|dynamic|iceberg)\s+)?table\b(?!\s+function\b)/gi,
  ],
  ['replace database', /\bcreate\s+or\s+replace\s+(?:transient\s+)?(?:database|schema)\b/gi],
  ['insert overwrite', /\b(?:insert\s+overwrite(?:\s+into)?(?:\s+table)?|overwrite\s+into\s+table)\b/gi],
  ['merge delete', /\bwhen\s+(?:not\s+)?matched(?:\s+(?:and|by)\b[^;]{1,400}?)?\s+then\s+delete\b/gi],
];

/** The same statements with a word left out or put in, such as `TRUNCATE users` and `DELETE u FROM users u`. */
export function findOtherForms(text: string): Match[] {
  if (!/truncate|drop|delete|replace|overwrite/i.test(text)) return [];
  const matches = FORMS.flatMap(([rule, opening]) =>
    Array.from(text.matchAll(opening), ({ 0: words, index }) => ({ rule, start: index, end: index + words.length })),
  ).concat(findOtherDrops(text));
  return [...new Map(matches.map((match) => [match.start, match])).values()];
}
