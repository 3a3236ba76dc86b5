import { isExactNumber } from '../support/exact-json.js';

type Fields = Record<string, unknown>;

const DEEPEST = 32;
const MOST_VALUES = 50_000;

/** Whether its own fields are all that it holds. LangChain's messages are such instances. */
const showsAll = (node: object): boolean =>
  Array.isArray(node) || Object.getPrototypeOf(node) === Object.prototype || 'lc_kwargs' in node || isExactNumber(node);

/** Deep copies that share the strings. They end before a message that could change unnoticed, or makes them too large. */
export function snapshots(messages: readonly object[]): object[] {
  let budget = MOST_VALUES;
  function copy(node: unknown, depth: number): unknown {
    if (--budget < 0 || typeof node !== 'object' || node === null || ArrayBuffer.isView(node)) return node;
    if (depth > DEEPEST || !showsAll(node) || (Array.isArray(node) && node.length > budget)) return void (budget = -1);
    if (Array.isArray(node)) return node.map((item) => copy(item, depth + 1));
    const fields: Fields = { ...node };
    for (const key in fields) fields[key] = copy(fields[key], depth + 1);
    return Object.setPrototypeOf(fields, Object.getPrototypeOf(node) as object);
  }
  const copies: object[] = [];
  for (const message of messages) {
    const copied = copy(message, 0) as object;
    if (budget < 0) break;
    copies.push(copied);
  }
  return copies;
}

export const snapshot = (message: object): object | undefined => snapshots([message])[0];

export function matchesSnapshot(kept: unknown, given: unknown): boolean {
  if (kept === given) return true;
  if (typeof kept !== 'object' || typeof given !== 'object' || !kept || !given || ArrayBuffer.isView(kept))
    return false;
  if (Array.isArray(kept))
    return (
      Array.isArray(given) && kept.length === given.length && kept.every((item, at) => matchesSnapshot(item, given[at]))
    );
  if (Object.getPrototypeOf(kept) !== Object.getPrototypeOf(given)) return false;
  let unmatched = 0;
  for (const key in kept) {
    if (!(key in given) || !matchesSnapshot((kept as Fields)[key], (given as Fields)[key])) return false;
    unmatched--;
  }
  return unmatched + Object.keys(given).length === 0;
}
