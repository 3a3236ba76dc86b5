import { endOfString } from '../support/exact-json.js';

/** `depth` is 1 in the outermost object. */
export type RepeatedKey = { key: string; offset: number; depth: number };

/**
 * The keys that an object of a valid JSON text has for the second time. `JSON.parse` drops the earlier value in silence.
 * @example const [repeated] = repeatedKeys('{"a":1,"a":2}'); // { key: 'a', offset: 7, depth: 1 }
 */
export function* repeatedKeys(json: string): Generator<RepeatedKey> {
  const open: Set<string>[] = [];
  let [start, end] = [0, 0];
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '{') open.push(new Set());
    else if (char === '}') open.pop();
    else if (char === '"') {
      [start, end] = [at, endOfString(json, at)];
      at = end - 1;
    } else if (char === ':') {
      const key = JSON.parse(json.slice(start, end)) as string;
      const keys = open.at(-1)!;
      if (keys.has(key)) yield { key, offset: start, depth: open.length };
      keys.add(key);
    }
  }
}
