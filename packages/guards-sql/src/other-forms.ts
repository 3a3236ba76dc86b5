import type { Match } from '@phpclaw/core';

const OTHER_OBJECTS = [
  'view',
  'sequence',
  'function',
  'procedure',
  'trigger',
  'type',
  'role',
  'user',
  'keyspace',
  'tablespace',
  'owned by',
];

function dropForms(object: string): (readonly [rule: string, opening: RegExp])[] {
  const words = String.raw`drop\s+(?:materialized\s+)?${object.replace(' ', String.raw`\s+`)}`;
  const syntax = String.raw`if\s+exists\b|[\w"\x60.]{1,128}(?:\s*;|\s+cascade\b)`;
  return [
    [
      `drop ${object}`,
      new RegExp(String.raw`\b${words.replace(/(?<!\\)[a-z]/g, (letter) => letter.toUpperCase())}\b`, 'g'),
    ],
    [`drop ${object}`, new RegExp(String.raw`\b${words}(?=\s+(?:${syntax}))`, 'gi')],
  ];
}

// "truncate text" and "delete rows from tables" are English, so these forms need capitals or more syntax.
const FORMS: readonly (readonly [rule: string, opening: RegExp])[] = [
  ['truncate table', /\bTRUNCATE(?=\s+(?!table\b)[\w"`[])/g],
  ['truncate table', /\btruncate(?=\s+(?!table\b)(?:only )?[\w"`.]+(?:, ?[\w"`.]+){0,32}(?:\s*;| cascade| restart))/gi],
  ['drop table', /\bdrop\s+(?:temporary|foreign|external)\s+table\b/gi],
  ['delete from', /\bdelete\s+(?:(?:low_priority|quick|ignore|top ?\(\d+\)(?: percent)?)\s+){1,3}from\b/gi],
  ['delete from', /\bdelete\s+(\w+)(?:\.\*)?(?:, ?\w+){0,8}\s+from\b(?=\s+(?:[\w.]+\s+(?:as )?)?\1\b)/gi],
  ['delete from', /\bDELETE(?=\s+(?!from\b|FROM\b)[\w"`.[\]]{1,128}(?:\s*;|\s+WHERE\b))/g],
  ...OTHER_OBJECTS.flatMap(dropForms),
];

/** The same statements with a word left out or put in, such as `TRUNCATE users` and `DELETE u FROM users u`. */
export function findOtherForms(text: string): Match[] {
  if (!/truncate|drop|delete/i.test(text)) return [];
  const matches = FORMS.flatMap(([rule, opening]) =>
    Array.from(text.matchAll(opening), ({ 0: words, index }) => ({ rule, start: index, end: index + words.length })),
  );
  return [...new Map(matches.map((match) => [match.start, match])).values()];
}
