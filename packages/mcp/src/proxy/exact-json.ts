import { randomUUID } from 'node:crypto';

// Stands before the digits of a big integer while it passes through JSON as a string. No peer can know it.
const MARK = randomUUID();
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, 'g');

/** The members and the unsafe integers of valid JSON, as written. */
function survey(json: string): { members: number; integers: RegExpExecArray[] } {
  const integers: RegExpExecArray[] = [];
  const token = /\\.|[":]|-?\d[\d.eE+-]*/g;
  let members = 0;
  let inString = false;
  for (let found = token.exec(json); found; found = token.exec(json)) {
    const [text] = found;
    if (text === '"') inString = !inString;
    else if (inString) continue;
    else if (text === ':') members++;
    else if (!/[.eE]/.test(text) && !Number.isSafeInteger(Number(text))) integers.push(found);
  }
  return { members, integers };
}

function countMembers(root: unknown): number {
  let members = 0;
  const waiting = [root];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (typeof value !== 'object' || value === null) continue;
    const children = Object.values(value);
    if (!Array.isArray(value)) members += children.length;
    for (const child of children) waiting.push(child);
  }
  return members;
}

/** `JSON.parse` that reads big integers as `bigint`, and notices a key that is written twice. */
export function parse(json: string): { value: unknown; repeatsKey: boolean } {
  const value: unknown = JSON.parse(json);
  const { members, integers } = survey(json);
  const repeatsKey = members !== countMembers(value);
  if (integers.length === 0) return { value, repeatsKey };

  let marked = '';
  let end = 0;
  for (const { 0: digits, index } of integers) {
    marked += `${json.slice(end, index)}"${MARK}${digits}"`;
    end = index + digits.length;
  }
  const revive = (_: string, item: unknown): unknown =>
    typeof item === 'string' && item.startsWith(MARK) ? BigInt(item.slice(MARK.length)) : item;
  return { value: JSON.parse(marked + json.slice(end), revive), repeatsKey };
}

export function stringify(value: unknown): string {
  const mark = (_: string, item: unknown): unknown => (typeof item === 'bigint' ? `${MARK}${item}` : item);
  return JSON.stringify(value, mark).replace(MARKED, '$1');
}
