type Path = readonly (string | number)[];

/** A string or number in the arguments, or a key that is no plain name. `words` are those of its argument's name. */
export type Leaf = { text: string; path: Path; words: readonly string[] };

const PLAIN_NAME = /^[a-z_$][a-z_$-]{0,40}\d{0,2}$/i;

/** The words of `newOwnerEmail` or `new_owner_email`. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z]+/g) ?? [];

/** Opens a reason. The model chooses the keys too, so one that could be a value is not shown. */
export function argumentName(path: Path): string {
  const keys = path.filter((key) => typeof key === 'string').map((key) => (PLAIN_NAME.test(key) ? key : '*'));
  return keys.length > 0 ? `The argument "${keys.join('.')}"` : 'The argument';
}

export function* leavesOf(value: unknown, path: Path = [], words: readonly string[] = []): Generator<Leaf> {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint' || value instanceof URL) {
    yield { text: String(value), path, words };
  } else if (Array.isArray(value) || value instanceof Set) {
    for (const item of value) yield* leavesOf(item, path, words);
  } else if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value)) {
    for (const [given, item] of value instanceof Map ? value : Object.entries(value)) {
      const key = String(given);
      if (!PLAIN_NAME.test(key)) yield { text: key, path, words };
      // In { recipient: { id } } the outer name says what the value is.
      yield* leavesOf(item, [...path, key], /^(?:id|name|value)$/.test(key) ? [...words, key] : wordsOf(key));
    }
  }
}
