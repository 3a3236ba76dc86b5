import type { Match } from '@phpclaw/core';

const NAME = String.raw`[\w"\x60.[\]]{1,128}`;
const MODIFIER = String.raw`(?:only|low_priority|ignore|or\s+(?:replace|ignore|abort|fail|rollback))`;
const UPDATE = new RegExp(
  String.raw`\bupdate(?=\s+(?:${MODIFIER}\s+){0,2}${NAME}(?:\s+(?:as\s+)?\w{1,64})?\s+set\s+${NAME}\s*=)`,
  'gi',
);
/** A string, a comment, a bracket, the end of the statement, or a clause that picks rows. */
const TOKEN = /(?<=[\s=(,|'])'[^']*'|--[^\n]*|\/\*[^*]{0,400}\*\/|[();]|\b(?:where|limit|join)\b/gi;
const ALWAYS_TRUE = /\s+(?:1\s*=\s*1|true)\s*(?:[;"']|$)/iy;

/** Reads on from an offset to the clause that picks rows, or to the end of the statement. */
function readStatement(text: string, from: number): { picksRows: boolean; end: number } {
  let depth = 0;
  TOKEN.lastIndex = from;
  for (let token; (token = TOKEN.exec(text)?.[0]);) {
    const end = TOKEN.lastIndex;
    if (token === '(') depth++;
    else if (token === ';' || (token === ')' && --depth < 0)) return { picksRows: false, end };
    else if (depth === 0 && /^\w/.test(token)) {
      ALWAYS_TRUE.lastIndex = end;
      return { picksRows: !ALWAYS_TRUE.test(text), end };
    }
  }
  return { picksRows: false, end: text.length };
}

/** Each `UPDATE` that overwrites every row of its table. */
export function findUnboundedUpdates(text: string): Match[] {
  const matches: Match[] = [];
  UPDATE.lastIndex = 0;
  for (let found; (found = UPDATE.exec(text));) {
    const { picksRows, end } = readStatement(text, UPDATE.lastIndex);
    if (!picksRows) matches.push({ rule: 'update', start: found.index, end: UPDATE.lastIndex });
    UPDATE.lastIndex = end;
  }
  return matches;
}
