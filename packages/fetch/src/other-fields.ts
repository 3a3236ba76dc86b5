// The fields of a reply for which an API has no treatment of its own. They are changed in place.
import type { Json, Step } from './api.js';
import { isOpaque, UNREAD_FIELDS } from './opaque.js';

/** A string, and where it stands. `name` is the nearest field's, and `path` is the same in each chunk of a stream. */
export type Leaf = { holder: Json; key: string; name: string; path: string; text: string };

type Place = { name: string; path: string };

const TOP: Place = { name: '', path: '' };

/** A number that keeps its digits is an object too. */
const isParsed = (value: unknown): value is Json =>
  typeof value === 'object' &&
  value !== null &&
  (Array.isArray(value) || !(typeof (value as Json).toJSON === 'function'));

function gather(holder: Json, key: string, outer: Place, leaves: Leaf[]): void {
  const value = holder[key];
  const isItem = Array.isArray(holder);
  const name = isItem ? outer.name : key;
  if (typeof value === 'string') {
    if (!isOpaque(value, name, outer.name))
      leaves.push({ holder, key, name, path: `${outer.path}/${key}`, text: value });
  } else if (isParsed(value) && !UNREAD_FIELDS.has(name)) {
    const step = isItem && typeof value.index === 'number' ? value.index : key;
    const place = { name, path: `${outer.path}/${step}` };
    for (const inner of Object.keys(value)) gather(value, inner, place, leaves);
  }
}

/** Each string that is not opaque, outside the fields that are `known`. */
export function leavesIn(node: Json, known: readonly string[] = []): Leaf[] {
  const leaves: Leaf[] = [];
  for (const key of Object.keys(node)) if (!known.includes(key)) gather(node, key, TOP, leaves);
  return leaves;
}

/** A stream repeats some fields in every event. */
const checkedIn = new WeakMap<Step, Map<string, string>>();

/** Guards also go by the name of a field, such as `password`. */
export async function checkText(step: Step, name: string, text: string): Promise<string> {
  const checked = checkedIn.get(step) ?? checkedIn.set(step, new Map()).get(step)!;
  const key = `${name.length} ${name}${text}`;
  if (!checked.has(key)) checked.set(key, Object.values(await step.structure({ [name]: text }))[0]!);
  return checked.get(key)!;
}

/** Checks and restores all but the `known` fields. */
export async function checkOtherFields<Node extends Json>(
  step: Step,
  node: Node,
  known?: readonly string[],
): Promise<Node> {
  for (const { holder, key, name, text } of leavesIn(node, known)) holder[key] = await checkText(step, name, text);
  return node;
}

/** Takes out of a node the fields that hold text and are not `known`. Gives `undefined` if there are none. */
export function takeOtherFields(node: Json, known: readonly string[]): Json | undefined {
  let taken: Json | undefined;
  const leaves: Leaf[] = [];
  for (const key of Object.keys(node)) {
    if (!known.includes(key)) gather(node, key, TOP, leaves);
    if (leaves.length === 0) continue;
    taken = { ...taken, [key]: node[key] };
    delete node[key];
    leaves.length = 0;
  }
  return taken;
}
