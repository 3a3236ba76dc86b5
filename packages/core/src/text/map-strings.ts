import { nameInRecord, type FieldRecord } from '@phpclaw/normalize';
import { isExactNumber } from '../support/exact-json.js';
import { checkSize, LARGE } from './check-size.js';
import { cyclic, tooDeep, tooLong, type Limits } from './limits.js';

/** Where a string sits in a structure. `label` is what the structure calls it, if its own key says little. */
export type Place = {
  readonly parent: Place | undefined;
  readonly key: string | number;
  readonly label?: string;
  /** Of a row: the names of its cells. */
  readonly columns?: readonly (string | undefined)[] | undefined;
};

export type Mapper = {
  value(text: string, place: Place | undefined): unknown;
  /** Whether a guard asks for the field of this name, which may be a path such as `loyalty.no`. */
  isNamed?: ((name: string) => boolean) | undefined;
  key?(text: string, place: Place): string;
  /** Is shown each number and date as JSON would write it. What it gives, if anything, takes its place. */
  scalar?(written: string, place: Place | undefined, isNumber: boolean): string | undefined;
};

/** The name of the property that holds a value. An item of a list goes by the list's name. */
export function fieldAt(place: Place | undefined): string | undefined {
  const key = typeof place?.key === 'number' ? place.parent?.key : place?.key;
  return typeof key === 'string' ? key : undefined;
}

function writeScalar(node: unknown): string | undefined {
  if (typeof node === 'number' || typeof node === 'bigint') return String(node);
  if (node instanceof Date) return node.toJSON() ?? undefined;
  return isExactNumber(node) ? node.digits : undefined;
}

const SHOWN_KEY = /^[\p{L}_$][\p{L}\w $-]{0,31}$/u;
const LIKE_A_TOKEN = /^(?=.{16}).*?(?:\d|[A-Z]{2})/;

/** A JSON Pointer. A key that is no plain name may be personal data or a secret, so it shows as `*`. */
export function pointerTo(place: Place | undefined): string {
  if (!place) return '';
  const { parent, key } = place;
  return `${pointerTo(parent)}/${typeof key === 'number' || (SHOWN_KEY.test(key) && !LIKE_A_TOKEN.test(key)) ? key : '*'}`;
}

const holdsNoText = (node: object): boolean =>
  node instanceof Date || node instanceof ArrayBuffer || ArrayBuffer.isView(node) || isExactNumber(node);

const LONGEST_LABEL = 128;
const MOST_COLUMNS = 256;
const ROWS = ['rows', 'data', 'values'];

/** The names in a list of headings, each a string or an object with a name. */
function columnsNamed(headings: unknown): (string | undefined)[] | undefined {
  if (!Array.isArray(headings)) return undefined;
  const names = headings.slice(0, MOST_COLUMNS).map((heading: unknown) => {
    const name = typeof heading === 'object' && heading !== null && 'name' in heading ? heading.name : heading;
    return typeof name === 'string' && name.length <= LONGEST_LABEL ? name : '';
  });
  return names.map((name) => nameInRecord(name, { owner: () => undefined, keys: () => names }) || undefined);
}

function recordOf(holder: Record<string, unknown>, place: Place | undefined, keys: readonly string[]): FieldRecord {
  const isShortText = (value: unknown): boolean => typeof value === 'string' && value.length <= LONGEST_LABEL;
  const values = (): unknown[] => keys.map((key) => holder[key]);
  return { owner: () => fieldAt(place), keys: () => keys, text: () => values().filter(isShortText).join('\n') };
}

/** The shortest end of a property's path that a guard asks for, if its key alone is not. */
function namedPath(key: string, parent: Place | undefined, { isNamed }: Mapper): string | undefined {
  if (!isNamed || isNamed(key)) return undefined;
  let path = key;
  for (let above = parent; above && path.length < LONGEST_LABEL; above = above.parent) {
    if (typeof above.key !== 'string') continue;
    // All that such a field holds is its value.
    if (isNamed(above.key)) return above.key.slice(-LONGEST_LABEL);
    path = `${above.key.slice(-LONGEST_LABEL)}.${path}`;
    if (isNamed(path)) return path;
  }
  return undefined;
}

/** As in `{ name: 'DB_PASSWORD', value }`, `{ customer: { name } }` and `{ passport: { number } }`. */
function labelFor(
  key: string,
  holder: Record<string, unknown>,
  parent: Place | undefined,
  keys: readonly string[],
): string | undefined {
  const holdsText = typeof holder[key] === 'string' || Array.isArray(holder[key]);
  const inRecord = holdsText ? nameInRecord(key, recordOf(holder, parent, keys)) : key;
  if (inRecord !== key) return inRecord;
  const isValue = key === 'value' || key === 'Value';
  if (!isValue && key !== 'number' && key !== 'Number') return undefined;
  const named = isValue ? (holder.name ?? holder.Name ?? holder.key ?? holder.Key ?? holder.label) : undefined;
  const name = [named, parent?.key, parent?.parent?.key].find((candidate) => typeof candidate === 'string');
  return name && name.slice(-LONGEST_LABEL) + (isValue ? '' : '_number');
}

/** Two keys may be cleaned to the same text; a number keeps both of their values. */
function withDistinctKeys(entries: [string, unknown][]): [string, unknown][] {
  const taken = new Set<string>();
  let serial = 1;
  return entries.map(([key, value]) => {
    let name = key;
    while (taken.has(name)) name = `${key} ${++serial}`;
    taken.add(name);
    return [name, value];
  });
}

/** Copies a structure with each string replaced. Throws a `GuardException` past a limit or on a cycle. */
export function mapStrings(root: unknown, mapper: Mapper, limits: Limits, start?: Place): unknown {
  const ancestors = new Set<object>();
  let budget = limits.maxChars;
  let visited = 0;

  function spend(units: number): void {
    if (++visited === LARGE && limits.maxChars < Infinity) checkSize(root, limits, ({ length }) => length);
    if ((budget -= units) < 0) throw tooLong(limits);
  }

  /** Without `headings`, the first row may hold them, as in a spreadsheet. */
  function copyRows(rows: unknown[], parent: Place | undefined, headings: unknown): unknown[] {
    const columns = columnsNamed(headings ?? rows[0]);
    return Array.from(rows, (row, key) =>
      copy(row, { parent, key, columns: headings || key > 0 ? columns : undefined }),
    );
  }

  function copyChildren(node: object, parent: Place | undefined, headings: unknown): unknown {
    if (Array.isArray(node) && Array.isArray(node[0])) return copyRows(node, parent, headings);
    const copyItems = (items: Iterable<unknown>): unknown[] =>
      Array.from(items, (item, key) => copy(item, { parent, key, label: parent?.columns?.[key] ?? parent?.label }));
    if (Array.isArray(node)) return copyItems(node);
    if (node instanceof Set) return new Set(copyItems(node));
    if (node instanceof Map) return new Map(copyItems(node) as [unknown, unknown][]);
    if (node instanceof String) return copy(node.valueOf(), parent);
    // What `toJSON` gives is what a model would be sent.
    if ('toJSON' in node && typeof node.toJSON === 'function') return copy((node.toJSON as () => unknown)(), parent);
    let renamed = false;
    const fields = node instanceof Error ? { ...node, name: node.name, message: node.message } : node;
    const record = fields as Record<string, unknown>;
    const keys = Object.keys(record).slice(0, MOST_COLUMNS);
    const entries = Object.entries(fields).map(([key, value]): [string, unknown] => {
      const place = { parent, key, label: namedPath(key, parent, mapper) ?? labelFor(key, record, parent, keys) };
      if (mapper.key) spend(key.length);
      const name = mapper.key?.(key, place) ?? key;
      renamed ||= name !== key;
      return [
        name,
        copy(value, place, ROWS.includes(key) ? (record.columns ?? record.headers ?? record.fields) : undefined),
      ];
    });
    return Object.fromEntries(renamed ? withDistinctKeys(entries) : entries);
  }

  function copy(node: unknown, place: Place | undefined, headings?: unknown): unknown {
    if (typeof node === 'string') {
      spend(node.length || 1);
      return mapper.value(node, place);
    }
    // Other nodes cost one unit each: shared references could otherwise multiply without bound.
    if (place) spend(1);
    const written = mapper.scalar && writeScalar(node);
    if (written !== undefined) return mapper.scalar!(written, place, !(node instanceof Date)) ?? node;
    if (typeof node !== 'object' || node === null || holdsNoText(node)) return node;
    if (ancestors.has(node)) throw cyclic();
    if (ancestors.size >= limits.maxDepth) throw tooDeep(limits);
    ancestors.add(node);
    const result = copyChildren(node, place, headings);
    ancestors.delete(node);
    return result;
  }

  return copy(root, start);
}

/** The strings of a structure, its keys among them. */
export function stringsIn(root: unknown, limits: Limits): string[] {
  const strings: string[] = [];
  const gather = (text: string): string => strings[strings.push(text) - 1]!;
  mapStrings(root, { value: gather, key: gather }, limits);
  return strings;
}
