import { checkSize, LARGE } from '../text/check-size.js';
import type { Inspection } from '../engine/inspection.js';
import { tooDeep, tooLong } from '../text/limits.js';
import type { Place } from '../text/map-strings.js';
import { Piece } from '../engine/piece.js';
import { Structure } from '../engine/structure.js';
import { isRecord } from '../support/check-options.js';
import { parseJson } from '../support/parse-json.js';
import { isInlineSource, isPart, isSystem, isToolResult, isUnread, isUserTurn, NESTED, RESULTS } from './shapes.js';

type Origin = 'newest' | 'earlier' | 'tool';

/** Makes the cleaned copy of a node, once the guards have run. */
type Rebuild = () => unknown;

const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;

/** The strings of a chat as pieces, oldest first. Throws a `GuardException` past a limit. */
export class Chat {
  readonly pieces: Piece[] = [];
  readonly #messages: Rebuild[];
  #size = 0;
  #visited = 0;

  constructor(
    private readonly messages: readonly Record<string, unknown>[],
    private readonly inspection: Inspection,
    trustSystem: boolean,
  ) {
    const newest = messages.findLastIndex(isUserTurn);
    this.#messages = messages.map((message, key) => {
      if (trustSystem && isSystem(message)) return () => message;
      const place = { parent: undefined, key };
      const first = this.pieces.length;
      const origin = key === newest ? 'newest' : 'earlier';
      const rebuild = this.#node(message, origin, place, 1);
      this.#joinParts(this.pieces.slice(first), origin, place);
      return rebuild;
    });
  }

  cleaned(): unknown[] {
    return this.#messages.map((rebuild) => rebuild());
  }

  #node(node: unknown, origin: Origin, place: Place, depth: number): Rebuild {
    if (!Array.isArray(node) && !isRecord(node)) return this.#data(node, origin, place);
    const holder = typeof place.key === 'number' ? place.parent?.key : place.key;
    if (isRecord(node) && (holder === 'content' || holder === 'parts') && !isPart(node, origin === 'tool'))
      return this.#data(node, origin, place);
    this.#spend(1);
    if (depth >= this.inspection.policy.limits.maxDepth) throw tooDeep(this.inspection.policy.limits);
    if (Array.isArray(node)) {
      const items = node.map((item, key) => this.#node(item, origin, { parent: place, key }, depth + 1));
      return () => items.map((rebuild) => rebuild());
    }
    const inner = isToolResult(node) ? 'tool' : origin;
    const fields = Object.entries(node).map(([key, value]): [string, Rebuild] => {
      return [key, isUnread(node, key) ? () => value : this.#field(value, inner, { parent: place, key }, depth + 1)];
    });
    return () => Object.fromEntries(fields.map(([key, rebuild]) => [key, rebuild()]));
  }

  #field(value: unknown, origin: Origin, place: Place & { key: string }, depth: number): Rebuild {
    if (NESTED.has(place.key)) return this.#node(value, origin, place, depth);
    if (isInlineSource(place.key, value)) return this.#node(value, 'tool', place, depth);
    if (RESULTS.has(place.key)) return this.#result(value, place, depth);
    const parsed = place.key === 'arguments' && typeof value === 'string' ? parseJson(value) : undefined;
    if (parsed === undefined) return this.#data(value, origin, place);
    // Read as text, JSON would hide its strings behind escapes.
    const structure = this.#structure(parsed, origin, place);
    return () => (structure.edited ? this.#rewritten(value as string, structure) : value);
  }

  /** Swaps strings within the JSON, since writing it anew would round its large integers. */
  #rewritten(json: string, { pieces }: Structure): string {
    const cleaned = new Map(
      pieces.filter(({ edited }) => edited).map((piece) => [piece.text, piece.cleaned(this.inspection.vault)]),
    );
    return json.replace(JSON_STRING, (literal) => {
      const replacement = cleaned.get(JSON.parse(literal) as string);
      return replacement === undefined ? literal : JSON.stringify(replacement);
    });
  }

  /** A result is the tool's own data, unless it is a list of parts, which may hold images. */
  #result(value: unknown, place: Place, depth: number): Rebuild {
    if (!isRecord(value) || value.type !== 'content' || !Array.isArray(value.value) || Object.keys(value).length > 2) {
      const isParts =
        Array.isArray(value) && value.every((part) => isRecord(part) && /^input_/.test(String(part.type)));
      return isParts ? this.#node(value, 'tool', place, depth) : this.#data(value, 'tool', place);
    }
    const parts = this.#node(value.value, 'tool', { parent: place, key: 'value' }, depth + 1);
    return () => ({ type: 'content', value: parts() });
  }

  #data(value: unknown, origin: Origin, place: Place): Rebuild {
    const structure = this.#structure(value, origin, place);
    return () => structure.cleaned();
  }

  #structure(value: unknown, origin: Origin, place: Place): Structure {
    const stage = origin === 'tool' ? 'tool_output' : 'input';
    const structure = new Structure(value, stage, this.inspection, place, origin === 'earlier' ? 'earlier' : undefined);
    this.#spend(1);
    for (const piece of structure.pieces) {
      this.#spend(piece.text.length);
      this.pieces.push(piece);
    }
    return structure;
  }

  /** The model reads the parts of a turn as one text, so an attack split between them must be judged as one. */
  #joinParts(pieces: Piece[], origin: Origin, place: Place): void {
    const isSpoken = ({ stage, context: { field } }: Piece): boolean =>
      stage === 'input' && (origin === 'newest' ? field !== 'name' : field === 'text' || field === 'content');
    const parts = pieces.filter(isSpoken);
    if (parts.length < 2) return;
    const join = (view: (piece: Piece) => string): string => parts.map(view).join(' ');
    const whole = new Piece(
      join(({ text }) => text),
      'input',
      this.inspection.context,
      place,
      'joined',
    );
    whole.augmented = join;
    if (origin === 'earlier') whole.parts = parts;
    this.pieces.push(whole);
  }

  #spend(units: number): void {
    const { limits } = this.inspection.policy;
    // Images do not count against the limit, so only the number of values is measured.
    if (++this.#visited === LARGE) checkSize(this.messages, limits, () => 1);
    if ((this.#size += units) > limits.maxChars) throw tooLong(limits);
  }
}
