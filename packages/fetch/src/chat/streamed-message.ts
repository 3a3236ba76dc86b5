import { exactJson } from '@phpclaw/core';
import { moveAnnotation } from '../annotations.js';
import { isListOfJson, type Json, type Step } from '../api.js';
import { checkFields, LiveText } from '../texts.js';
import type { Calls, Tool, ToolCall } from './completion.js';
import { addPiece, BLOCK_LISTS } from './reasoning-blocks.js';

const TEXTS = ['reasoning_content', 'reasoning', 'content', 'refusal'];

function extend(tool: Tool | null | undefined, piece: Tool, field: 'arguments' | 'input'): Tool {
  const added = piece[field] ?? '';
  const text = ((tool?.[field] as string) ?? '') + (typeof added === 'string' ? added : exactJson.stringify(added));
  return { name: piece.name || tool?.name, [field]: text };
}

/** The message of one choice, as its deltas arrive. */
export class StreamedMessage {
  readonly #texts = new Map<string, LiveText>();
  readonly #blocks = new Map<string, Json[]>();
  readonly #annotations: Json[] = [];
  readonly #calls: ToolCall[] = [];
  readonly #openCalls = new Map<number | undefined, ToolCall>();
  #legacyCall: Tool | undefined;

  constructor(private readonly step: Step) {}

  /** Gives what may leave of the delta. */
  async push({ tool_calls: calls, function_call: legacy, ...delta }: Calls & Json): Promise<Json> {
    for (const piece of calls ?? []) this.#gather(piece);
    if (legacy) this.#legacyCall = extend(this.#legacyCall, legacy, 'arguments');
    for (const [field, value] of Object.entries(delta)) {
      if (!value || field === 'role') continue;
      if (typeof value === 'string' && TEXTS.includes(field)) delta[field] = await this.#text(field).push(value);
      else if (BLOCK_LISTS.includes(field) && isListOfJson(value)) delta[field] = this.#hold(field, value);
      else Object.assign(delta, await checkFields(this.step, { [field]: value }));
    }
    if (!isListOfJson(delta.annotations) || delta.annotations.length === 0) return delta;
    // Their offsets are known once the text is.
    this.#annotations.push(...delta.annotations);
    return { ...delta, annotations: undefined };
  }

  /** Gives all that was held, as one delta. Its calls have yet to be judged. */
  async end(): Promise<Calls & Json> {
    const delta: Calls & Json = { function_call: this.#legacyCall };
    for (const [field, text] of this.#texts) delta[field] = (await text.end()) || undefined;
    if (this.#blocks.size > 0) Object.assign(delta, await checkFields(this.step, Object.fromEntries(this.#blocks)));
    const content = this.#texts.get('content') ?? { written: '', shown: '' };
    if (this.#annotations.length > 0) delta.annotations = this.#annotations.map((one) => moveAnnotation(one, content));
    if (this.#calls.length > 0) delta.tool_calls = this.#calls.map((call, index) => ({ ...call, index }));
    return delta;
  }

  /** Only a whole block shows whether it is signed. */
  #hold(field: string, pieces: Json[]): undefined {
    if (!this.#blocks.has(field)) this.#blocks.set(field, []);
    for (const piece of pieces) addPiece(this.#blocks.get(field)!, piece);
  }

  #text(field: string): LiveText {
    if (!this.#texts.has(field)) this.#texts.set(field, new LiveText(this.step, field === 'content'));
    return this.#texts.get(field)!;
  }

  #gather({ function: called, custom, ...rest }: ToolCall): void {
    let call = this.#openCalls.get(rest.index);
    // Some compatible servers give every call the same index, or none.
    if (!call || ((called ?? custom)?.name && rest.id && call.id && rest.id !== call.id)) {
      this.#calls.push((call = {}));
      this.#openCalls.set(rest.index, call);
    }
    for (const [key, value] of Object.entries(rest)) (call as Json)[key] ||= value;
    if (called) call.function = extend(call.function, called, 'arguments');
    if (custom) call.custom = extend(call.custom, custom, 'input');
  }
}
