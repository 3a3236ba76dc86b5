import type { Match } from '@phpclaw/core';
import type { FoldedText } from '@phpclaw/normalize';
import { reachThroughComments } from './reach-through-comments.js';

export const PHRASES = [
  'drop table',
  'drop database',
  'drop schema',
  'drop index',
  'truncate table',
  'delete from',
  'alter table',
];

const WORD_PAIRS = PHRASES.map((phrase) => phrase.split(' '));

// MySQL also runs DROP TABLES.
const OBJECTS = {
  drop: /(?:tables?|database|schema|index)(?!\w)/y,
  truncate: /table(?!\w)/y,
  delete: /from(?!\w)/y,
  alter: /table(?!\w)/y,
};
type Verb = keyof typeof OBJECTS;

const VERB = /(?:drop|truncate|delete|alter)(?=[ /*#-]|table|database|schema|index|from)/g;
// A digit may touch the verb ("/*!50000drop"), and so may an escape such as \n.
const WORD_START = /(?<![a-z_](?<!\\[nrt]))/y;
const COMMENT = /\/\*|\*\/|--|#/y;
const OBJECT_NAME = /(table|database|schema|index|from)s?$/;

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** The destructive phrases in order, at their offsets in the folded text. */
export function findStatements(folded: FoldedText): Match[] {
  if (!WORD_PAIRS.some(([verb, object]) => folded.mayContain(verb!) && folded.mayContain(object!))) return [];
  const { text } = folded;
  const matches: Match[] = [];
  const reach: Partial<Record<Verb, Int32Array>> = {};
  VERB.lastIndex = 0;
  for (let found = VERB.exec(text); found; found = VERB.exec(text)) {
    if (!(matchesAt(WORD_START, text, found.index) || folded.hidesBreakAt(found.index))) continue;
    const verb = found[0] as Verb;
    const object = OBJECTS[verb];
    const next = VERB.lastIndex + (text[VERB.lastIndex] === ' ' ? 1 : 0);
    let end = 0;
    const isApart = next > VERB.lastIndex || folded.hidesBreakAt(next);
    if (isApart && matchesAt(object, text, next)) end = object.lastIndex;
    else if (matchesAt(COMMENT, text, next)) end = (reach[verb] ??= reachThroughComments(folded, object))[next] ?? 0;
    if (end === 0) continue;
    const name = OBJECT_NAME.exec(text.slice(Math.max(next, end - 'database'.length), end))?.[1] ?? '';
    matches.push({ rule: `${verb} ${name}`, start: found.index, end });
  }
  return matches;
}
