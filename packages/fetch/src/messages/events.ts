import { MaybeSignedText } from '@phpclaw/core';
import type { EventChecker, Json, Step } from '../api.js';
import { checkOtherFields, leavesIn, takeOtherFields } from '../other-fields.js';
import { HeldEvents } from '../streams/held-events.js';
import { HeldPieces } from '../streams/held-pieces.js';
import { checkFields, checkPart, LiveText } from '../texts.js';
import { checkBlock, finishMessage, toolUseOf, type Block, type Ending, type ToolUse } from './message.js';
import { StreamedText } from './streamed-text.js';

type Event = {
  type?: string;
  index?: number;
  message?: Ending & { content?: Block[] };
  content_block?: Block;
  delta?: Json;
  replayed?: boolean;
  incomplete?: boolean;
} & Ending;

/** The input of a tool, as far as it has come. It is `replayed` if all of it was. */
type Input = { json: string; replayed?: boolean };

const inputEvent = ({ json, replayed }: Input, index?: number): Json => ({
  type: 'content_block_delta',
  index,
  delta: { type: 'input_json_delta', partial_json: json },
  ...(replayed && { replayed }),
});

const toolUseEvents = (use: ToolUse): Json[] => [
  { type: 'content_block_start', content_block: { ...use.block, input: {} } },
  inputEvent(use),
  { type: 'content_block_stop' },
];

function addInput(input: Input, { delta, replayed = false }: Event): Json[] {
  input.json += (delta!.partial_json as string | undefined) ?? '';
  input.replayed = (input.replayed ?? true) && replayed;
  return [];
}

export class MessageEventChecker implements EventChecker {
  readonly #held = new HeldEvents<ToolUse>('index');
  readonly #unknown: HeldPieces;
  // These four are by the index of their block.
  readonly #texts = new Map<number, StreamedText>();
  readonly #signatures = new Map<number, unknown>();
  readonly #uses = new Map<number, ToolUse>();
  readonly #vendorsInputs = new Map<number, Input>();
  /** The `message_delta` events. */
  readonly #closing: Event[] = [];
  #ending: Ending = {};
  #isOver = false;

  constructor(private readonly step: Step) {
    this.#unknown = new HeldPieces(step);
  }

  async push(event: Event): Promise<Json[]> {
    if (this.#isOver) return [];
    switch (event.type) {
      case 'message_start':
        return this.#begin(event);
      case 'content_block_start':
        return this.#held.pass(await this.#open(event));
      case 'content_block_delta':
        return this.#held.pass(await this.#extend(event));
      case 'content_block_stop':
        return this.#held.pass(await this.#close(event));
      case 'message_delta':
        this.#note({ ...event.delta, usage: event.usage });
        this.#closing.push(await checkOtherFields(this.step, event));
        return [];
      case 'message_stop':
        await checkOtherFields(this.step, event);
        return [...(await this.#finish()), ...this.#closing, event];
      default:
        return this.#passUnknown(event);
    }
  }

  end(): Promise<Json[] | undefined> {
    return Promise.resolve(this.#isOver ? [] : undefined);
  }

  /** A call from the vendor's code execution arrives whole, within the first event. */
  async #begin({ message = {}, ...event }: Event): Promise<Json[]> {
    this.#note(message);
    const events: Json[] = [await checkOtherFields(this.step, { ...event, message: { ...message, content: [] } })];
    for (const [index, block] of (message.content ?? []).entries()) {
      events.push(...(await this.push({ type: 'content_block_start', index, content_block: block })));
      events.push(...(await this.push({ type: 'content_block_stop', index })));
    }
    return events;
  }

  async #open(event: Event): Promise<Json[]> {
    const [index, block] = [event.index!, event.content_block!];
    const { type: field } = block;
    this.#signatures.set(index, block.signature);
    await checkOtherFields(this.step, event, ['content_block']);
    if (field === 'tool_use') {
      const use = { block: await checkBlock(this.step, block), json: '' };
      this.#uses.set(index, use);
      this.#held.hold(use, index);
      return [];
    }
    if (field !== 'text' && field !== 'thinking')
      return [{ ...event, content_block: await checkBlock(this.step, block) }];

    const live = field === 'text' ? new LiveText(this.step, true) : this.#thinking(index);
    const text = new StreamedText(this.step, index, field, live);
    this.#texts.set(index, text);
    const opened = { ...event, content_block: await checkPart(this.step, { ...block, [field]: '' }) };
    return block[field] ? [opened, ...(await text.push(block[field] as string, false))] : [opened];
  }

  async #extend(event: Event): Promise<Json[]> {
    const [index, delta] = [event.index!, event.delta!];
    const [use, text] = [this.#uses.get(index), this.#texts.get(index)];
    if (use) return addInput(use, event);
    if (text && delta.type === `${text.field}_delta`) {
      const [besideDelta, besideText] = [takeOtherFields(event, ['delta']), takeOtherFields(delta, [text.field])];
      if (besideDelta ?? besideText)
        this.#passUnknown({ ...event, ...besideDelta, delta: { ...delta, ...besideText, [text.field]: '' } });
      return text.push(delta[text.field] as string, event.replayed === true, delta);
    }
    switch (delta.type) {
      case 'signature_delta':
        this.#signatures.set(index, delta.signature);
        return [...(await this.#endText(index)), await checkOtherFields(this.step, event)];
      case 'input_json_delta':
        if (!this.#vendorsInputs.has(index)) this.#vendorsInputs.set(index, { json: '' });
        return addInput(this.#vendorsInputs.get(index)!, event);
      case 'citations_delta':
        return [await checkOtherFields(this.step, event)];
      case 'compaction_delta': {
        // A summary's signature comes with the start of its block.
        const summary = await checkPart(this.step, {
          signature: this.#signatures.get(index),
          ...delta,
          type: 'compaction',
        });
        await checkOtherFields(this.step, event, ['delta']);
        return [{ ...event, delta: { ...summary, type: delta.type, signature: delta.signature } }];
      }
      default:
        return this.#passUnknown(event);
    }
  }

  async #close(event: Event): Promise<Json[]> {
    const index = event.index!;
    const use = this.#uses.get(index);
    if (!use) return [...(await this.#flush(index)), await checkOtherFields(this.step, event)];
    if (event.incomplete) {
      // The vendor has abandoned the call, and gives its index to the next block.
      this.#uses.delete(index);
      this.#held.forget(use);
    }
    return [];
  }

  #passUnknown(event: Event): Json[] {
    if (leavesIn(event).length === 0) return [event];
    this.#unknown.hold(event, JSON.stringify([event.type, event.index, event.delta?.type]));
    return [];
  }

  #thinking(index: number): MaybeSignedText {
    return new MaybeSignedText(this.step, async (thinking) => {
      const block = { type: 'thinking', thinking, signature: this.#signatures.get(index) };
      return (await checkPart(this.step, block)).thinking;
    });
  }

  async #endText(index: number): Promise<Json[]> {
    const text = this.#texts.get(index);
    this.#texts.delete(index);
    return text ? text.end() : [];
  }

  /** All that was held of one block. */
  async #flush(index: number): Promise<Json[]> {
    const events = [...(await this.#endText(index)), ...(await this.#unknown.release((held) => held.index === index))];
    const input = this.#vendorsInputs.get(index);
    this.#vendorsInputs.delete(index);
    if (!input) return events;
    const { content: json } = await checkFields(this.step, { content: input.json });
    return [...events, inputEvent({ ...input, json }, index)];
  }

  #note({ stop_reason, usage }: Ending): void {
    const counted = Object.entries(usage ?? {}).filter(([, count]) => count !== null);
    this.#ending = {
      stop_reason: stop_reason ?? this.#ending.stop_reason,
      usage: { ...this.#ending.usage, ...Object.fromEntries(counted) },
    };
  }

  async #finish(): Promise<Json[]> {
    this.#isOver = true;
    const events: Json[] = [];
    for (const index of [...this.#texts.keys(), ...this.#vendorsInputs.keys()])
      events.push(...this.#held.pass(await this.#flush(index)));
    events.push(...this.#held.pass(await this.#unknown.release()));
    const uses = [...this.#uses.values()];
    for (const use of uses) use.json ||= toolUseOf(use.block).json;
    const withheld = await finishMessage(this.step, uses, this.#ending);
    Object.assign(this.#closing.at(-1) ?? {}, withheld);
    return [...events, ...this.#held.release((use) => (withheld ? [] : toolUseEvents(use)))];
  }
}
