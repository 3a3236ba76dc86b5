import { Unreadable } from '../files/unreadable.js';

/** A value in a JSON, TOML or YAML file, with its place. */
export interface Setting {
  /** Empty for the root and for an item of a list. */
  key: string;
  offset: number;
  /** Absent from a table and from a list. */
  value?: unknown;
  isList?: boolean;
  children: Setting[];
}

const LONGEST_PATH = 500;
const byKey = new WeakMap<Setting, Map<string, Setting>>();

/** Of a repeated key, agents take the last. */
export function child(setting: Setting, key: string): Setting | undefined {
  if (!byKey.has(setting)) byKey.set(setting, new Map(setting.children.map((next) => [next.key, next])));
  return byKey.get(setting)!.get(key);
}

export const textOf = (setting: Setting | undefined): string | undefined =>
  typeof setting?.value === 'string' ? setting.value : undefined;

/** A list's items, or the single value. */
export function itemsOf(setting: Setting | undefined): Setting[] {
  if (setting === undefined) return [];
  return setting.isList ? setting.children : [setting];
}

export const wordsOf = (setting: Setting | undefined): string[] =>
  itemsOf(setting).flatMap(({ value }) => (value === undefined ? [] : [`${value as string}`]));

/** The setting without its places, so that layout and comments make no difference. */
export const contentOf = ({ key, value, children }: Setting): unknown => [key, value, children.map(contentOf)];

/** Every setting, with the keys that lead to it joined by dots. */
export function* walk(setting: Setting, path = ''): Generator<[Setting, string]> {
  if (path.length > LONGEST_PATH)
    throw new Unreadable(`The keys that lead here have over ${LONGEST_PATH} characters. Shorten them.`, setting.offset);
  yield [setting, path];
  for (const next of setting.children) yield* walk(next, path && next.key ? `${path}.${next.key}` : path || next.key);
}
