import { exactJson } from '@phpclaw/core';
import { moveAnnotation } from '../annotations.js';
import { isJson, isListOfJson, type Json, type Step } from '../api.js';
import { takeOtherFields } from '../other-fields.js';
import { checkFields, LiveText } from '../texts.js';
import { checkBesideArguments, noteSearch, type Calls, type Tool, type ToolCall } from './completion.js';
import { addPiece, BLOCK_LISTS, isReasoning } from './reasoning-blocks.js';

const TEXTS = ['reasoning_content', 'reasoning_text', 'reasoning', 'content', 'refusal'];
const LISTS = [...BLOCK_LISTS, 'annotations', 'content'];

const isText = ({ type, text }: Json): boolean => type === 'text' && typeof text === 'string';

function extend(tool: Tool | null | undefined, piece: Tool, field: 'arguments' | 'input'): Tool {
  const added = piece[field] ?? '';
  const text = ((tool?.[field] as string) ?? '') + (typeof added === 'string' ? added : exactJson.stringify(added));
  return { name: piece.name || tool?.name, [field]: text };
}

function isKnown(field: string, value: unknown): boolean {
  if (typeof value === 'string') return TEXTS.includes(field);
  if (isListOfJson(value)) return LISTS.includes(field) || field === 'tool_calls';
  return field === 'function_call' || (field === 'audio' && isJson(value) && typeof value.transcript === 'string');
}

/** Takes out of a delta the text that `StreamedMessage` has no treatment for. */
export function takeUnknown(delta: Json): Json | undefined {
  const known = Object.keys(delta).filter((field) => isKnown(field, delta[field]));
  let others = takeOtherFields(delta, known);
  const audio = known.includes('audio') && takeOtherFields(delta.audio as Json, ['transcript', 'data']);
  if (audio) others = { ...others, audio };
  if (!isListOfJson(delta.content)) return others;

  const unknownParts = delta.content.flatMap((part) => {
    if (!isText(part)) return isReasoning(part) ? [] : [part];
    const beside = takeOtherFields(part, ['text']);
    return beside ? [{ ...part, text: '', ...beside }] : [];
  });
  delta.content = delta.content.filter((part) => isText(part) || isReasoning(part));
  return unknownParts.length > 0 ? { ...others, content: unknownParts } : others;
}

/** The message of one choice, as its deltas arrive. */
export class StreamedMessage {
  readonly #texts = new Map<string, LiveText>();
  readonly #blocks = new Map<string, Json[]>();
  readonly #annotations: Json[] = [];
  readonly #calls: ToolCall[] = [];
  readonly #openCalls = new Map<number | undefined, ToolCall>();
  #legacyCall: Tool | undefined;
  #isContentListed = false;

  constructor(private readonly step: Step) {}

  /** Gives what may leave of a delta that has been through `takeUnknown`. */
  async push({ tool_calls: calls, function_call: legacy, ...delta }: Calls & Json): Promise<Json> {
    for (const piece of calls ?? []) this.#gather(piece);
    if (legacy) this.#legacyCall = extend(this.#legacyCall, legacy, 'arguments');
    for (const [field, value] of Object.entries(delta)) {
      if (!value || !isKnown(field, value)) continue;
      if (typeof value === 'string') delta[field] = await this.#text(field).push(value);
      else if (isJson(value)) value.transcript = await this.#text(field).push(value.transcript as string);
      else if (field === 'content') delta[field] = await this.#pushParts(value as Json[]);
      else if ((value as Json[]).length > 0) delta[field] = this.#hold(field, value as Json[]);
    }
    return delta;
  }

  /** Gives all that was held, as one delta. Its calls have yet to be judged. */
  async end(): Promise<Calls & Json> {
    const delta: Calls & Json = { function_call: this.#legacyCall };
    for (const [field, text] of this.#texts) delta[field] = (await text.end()) || undefined;
    if (delta.audio) delta.audio = { transcript: delta.audio };
    if (this.#isContentListed && delta.content) delta.content = [{ type: 'text', text: delta.content }];
    if (this.#blocks.has('content')) {
      const rest = typeof delta.content === 'string' ? [{ type: 'text', text: delta.content }] : delta.content;
      delta.content = [...(await this.#takeReasoning()), ...((rest as Json[] | undefined) ?? [])];
    }
    if (this.#blocks.size > 0) Object.assign(delta, await checkFields(this.step, Object.fromEntries(this.#blocks)));
    if (this.#annotations.length > 0) {
      await noteSearch(this.step, { annotations: this.#annotations });
      const { annotations } = await checkFields(this.step, { annotations: this.#annotations });
      const content = this.#texts.get('content') ?? { written: '', shown: '' };
      delta.annotations = annotations.map((one) => moveAnnotation(one, content));
    }
    if (this.#calls.length > 0) delta.tool_calls = this.#calls.map((call, index) => ({ ...call, index }));
    await checkBesideArguments(this.step, delta);
    return delta;
  }

  /** Reasoning waits until the answer begins. */
  async #pushParts(parts: Json[]): Promise<Json[]> {
    const leaving: Json[] = [];
    for (const part of parts) {
      if (isReasoning(part)) this.#hold('content', [part]);
      else {
        this.#isContentListed = true;
        leaving.push(...(await this.#takeReasoning()));
        leaving.push({ ...part, text: await this.#text('content').push(part.text as string) });
      }
    }
    return leaving;
  }

  async #takeReasoning(): Promise<Json[]> {
    const content = this.#blocks.get('content');
    this.#blocks.delete('content');
    return content ? (await checkFields(this.step, { content })).content : [];
  }

  /** Only a whole block shows whether it is signed, and an annotation's offsets are known once the text is. */
  #hold(field: string, pieces: Json[]): undefined {
    if (field === 'annotations') return void this.#annotations.push(...pieces);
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
