import { checkSize, LARGE } from '../text/check-size.js';
import { cyclic, mostParts, tooDeep, tooLong, tooManyParts, type Limits } from '../text/limits.js';
import type { Place } from '../text/map-strings.js';
import { DROPPED, isFilled, isNode, isWord } from './shape.js';
import type { Node, Rebuild, Rule, Scope, Shape, Walk } from './shape.js';
import type { Call, Slot } from './slot.js';

const mayHoldText = (value: unknown): boolean =>
  typeof value === 'string' || (typeof value === 'object' && value !== null);

function countUnknownFields(node: Node, { fields }: Shape): number {
  let count = 0;
  for (const key in node) if (key !== 'type' && !Object.hasOwn(fields, key) && mayHoldText(node[key])) count++;
  return count;
}

/** Cleaning may rename the keys of unknown fields. */
function withUnknownFields(copy: Node, before: Node, after: Node): Node {
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) delete copy[key];
  return { ...copy, ...after };
}

/** Follows the formats' tables through one chat, and collects its slots. It does not enter a slot's value. */
export class Walker implements Walk {
  readonly slots: Slot[] = [];
  readonly #ancestors = new Set<object>();
  #values = 0;
  #parts = 0;
  #fileChars = 0;

  constructor(
    private readonly messages: readonly object[],
    private readonly limits: Limits,
    private readonly shapesFor: (type: unknown) => readonly Shape[],
    private readonly toolNames: Map<string, string>,
  ) {
    this.#countParts(messages.length);
  }

  slot(
    form: Slot['form'],
    value: unknown,
    place: Place,
    { message, speaker, result, call }: Scope,
  ): Rebuild | undefined {
    if (!mayHoldText(value) || ArrayBuffer.isView(value)) return undefined;
    const slot: Slot = { form, value, place, message, speaker };
    if (result) slot.result = result;
    else if (call) slot.call = call;
    this.slots.push(slot);
    return (changed) => (changed.has(slot) ? changed.get(slot) : value);
  }

  /** Of the formats that use this part's `type`, the one that knows most of its fields. */
  shapeOfPart(part: unknown, scope: Scope): Shape | undefined {
    if (!isNode(part)) return undefined;
    const isInResult = (scope.result?.id ?? scope.result?.name) !== undefined;
    let best: Shape | undefined;
    let fewest = Infinity;
    for (const known of this.shapesFor(part.type)) {
      if ((known.call && isInResult) || known.when?.(part, scope) === false) continue;
      const unknown = countUnknownFields(part, known);
      if (unknown === 0) return known;
      // A tool's own row may have a `type` such as "file". Only an exact fit makes it a part.
      if (unknown < fewest && (scope.speaker !== 'tool' || known.call)) [best, fewest] = [known, unknown];
    }
    return best;
  }

  node(node: Node, known: Shape, place: Place, outer: Scope): Rebuild {
    const original = { ...node };
    const keys = Object.keys(original);
    this.#enter(node, keys.length);
    const scope = this.#scopeWithin(node, known, outer);
    const slotsBefore = this.slots.length;
    const read: [string, Rebuild][] = [];
    const unknown: [string, unknown][] = [];
    for (const key of keys) {
      const value = original[key];
      if (!mayHoldText(value) || (key === 'type' && isWord(value))) continue;
      const rule = Object.hasOwn(known.fields, key) ? known.fields[key] : isWord(key) ? known.rest : undefined;
      const rebuild = rule?.(value, { parent: place, key }, scope, original);
      if (rebuild) read.push([key, rebuild]);
      if (!rule) unknown.push([key, value]);
    }
    this.#ancestors.delete(node);
    // Unknown fields share a slot, so that their keys are scanned too.
    const rest = unknown.length > 0 ? Object.fromEntries(unknown) : undefined;
    const rebuildRest = this.slot('data', rest, place, scope);
    // A result that holds only an image has still been read.
    if (scope.result !== outer.result && this.slots.length === slotsBefore) this.slot('data', [], place, scope);
    if (known.isAnswered && !this.slots.slice(slotsBefore).some(({ result }) => result))
      this.slot('data', [], place, { ...scope, speaker: 'tool', result: scope.call });
    const prototype = Object.getPrototypeOf(node) as object | null;
    return (changed) => {
      let copy = { ...original };
      for (const [key, rebuild] of read) copy[key] = rebuild(changed);
      if (read.some(([key]) => copy[key] === DROPPED)) return DROPPED;
      if (rest) copy = withUnknownFields(copy, rest, rebuildRest!(changed) as Node);
      if (prototype !== Object.prototype) Object.setPrototypeOf(copy, prototype);
      known.finish?.(copy, original);
      return copy;
    };
  }

  list(list: readonly unknown[], rule: Rule, parent: Place, scope: Scope, holder: Node): Rebuild {
    this.#enter(list, list.length);
    this.#countParts(list.length);
    const items = [...list];
    const read = items.map((item, key) => rule(item, { parent, key }, scope, holder));
    this.#ancestors.delete(list);
    return (changed) =>
      read.map((rebuild, key) => (rebuild ? rebuild(changed) : items[key])).filter((item) => item !== DROPPED);
  }

  /** Refuses text files before they are decoded, if they cannot be within the limit. */
  reserve(chars: number): void {
    if ((this.#fileChars += chars) > this.limits.maxChars) throw tooLong(this.limits);
  }

  #scopeWithin(node: Node, { speaker, call: callOf }: Shape, outer: Scope): Scope {
    if (!callOf) return speaker ? { ...outer, speaker } : outer;
    const [id, given] = callOf(node);
    const call: Call = {};
    if (isFilled(id)) call.id = id;
    const name = isFilled(given) ? given : call.id && this.toolNames.get(call.id);
    if (name) call.name = name;
    if (name && call.id) this.toolNames.set(call.id, name);
    return { ...outer, speaker: speaker ?? outer.speaker, call, result: speaker === 'tool' ? call : outer.result };
  }

  #enter(node: object, children: number): void {
    if (this.#ancestors.has(node)) throw cyclic();
    if (this.#ancestors.size + 1 >= this.limits.maxDepth) throw tooDeep(this.limits);
    this.#count(children);
    this.#ancestors.add(node);
  }

  #countParts(parts: number): void {
    if ((this.#parts += parts) > mostParts(this.limits)) throw tooManyParts(this.limits);
  }

  #count(values: number): void {
    const wasSmall = this.#values < LARGE;
    if ((this.#values += values) > this.limits.maxChars) throw tooLong(this.limits);
    // Binary data counts for no length, so only the number of values is measured.
    if (wasSmall && this.#values >= LARGE && this.limits.maxChars < Infinity)
      checkSize(this.messages, this.limits, () => 1);
  }
}
