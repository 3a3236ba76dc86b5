import { exactJson } from '@phpclaw/core';

/** Calls `visit` with each token outside the strings of a JSON text, and gives the text with what it returns put in. */
function mapTokens(json: string, tokens: string, visit: (token: string) => string | void): string {
  const token = new RegExp(String.raw`\\.|"|${tokens}`, 'g');
  let [inString, copied, mapped] = [false, 0, ''];
  for (let found = token.exec(json); found; found = token.exec(json)) {
    if (found[0] === '"') inString = !inString;
    const replacement = inString || found[0] === '"' ? undefined : visit(found[0]);
    if (replacement === undefined) continue;
    mapped += json.slice(copied, found.index) + replacement;
    copied = token.lastIndex;
  }
  return mapped + json.slice(copied);
}

function countMembers(root: unknown): number {
  let members = 0;
  const waiting = [root];
  while (waiting.length > 0) {
    const value = waiting.pop();
    const isList = Array.isArray(value);
    if (typeof value !== 'object' || value === null || (!isList && Object.getPrototypeOf(value) !== Object.prototype))
      continue;
    const children = Object.values(value);
    if (!isList) members += children.length;
    for (const child of children) waiting.push(child);
  }
  return members;
}

/** Throws if it is not JSON. `isPlain` says that any other parser reads the same from it. */
export function readMessage(text: string): { value: unknown; isPlain: boolean } {
  let members = 0;
  // Python writes NaN and Infinity, which JSON lacks.
  const json = mapTokens(text, ':|NaN|-?Infinity', (token) =>
    token === ':' ? void members++ : token.startsWith('\\') ? undefined : 'null',
  );
  const value = exactJson.parse(json);
  // Some readers end a line at a bare carriage return, and some take the first of two keys.
  return { value, isPlain: json === text && members === countMembers(value) && !text.trimEnd().includes('\r') };
}
