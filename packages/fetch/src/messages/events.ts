import { MaybeSignedText } from '@phpclaw/core';
import type { EventChecker, Json, Step } from '../api.js';
import { HeldEvents } from '../streams/held-events.js';
import { checkPart, LiveText } from '../texts.js';
import { finishMessage, toolUseOf, type Block, type Ending, type ToolUse } from './message.js';

type Event = {
  type?: string;
  index?: number;
  message?: Ending & { content?: Block[] };
  content_block?: Block;
  delta?: Json;
} & Ending;

type Text = { field: 'text' | 'thinking'; live: LiveText | MaybeSignedText };

const deltaEvent = (index: number | undefined, delta: Json): Json => ({ type: 'content_block_delta', index, delta });

const textEvents = (index: number, { field }: Text, piece: string): Json[] =>
  piece ? [deltaEvent(index, { type: `${field}_delta`, [field]: piece })] : [];

const toolUseEvents = ({ block, json }: ToolUse): Json[] => [
  { type: 'content_block_start', content_block: { ...block, input: {} } },
  deltaEvent(undefined, { type: 'input_json_delta', partial_json: json }),
  { type: 'content_block_stop' },
];

export class MessageEventChecker implements EventChecker {
  readonly #held = new HeldEvents<ToolUse>('index');
  readonly #texts = new Map<number, Text>();
  /** By the index of their block. */
  readonly #signatures = new Map<number, unknown>();
  readonly #uses = new Map<number, ToolUse>();
  /** The `message_delta` events. */
  readonly #closing: Event[] = [];
  #ending: Ending = {};
  #isOver = false;

  constructor(private readonly step: Step) {}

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
        return this.#uses.has(event.index!) ? [] : this.#held.pass([...(await this.#flush(event.index!)), event]);
      case 'message_delta':
        this.#note({ ...event.delta, usage: event.usage });
        this.#closing.push(event);
        return [];
      case 'message_stop':
        return [...(await this.#finish()), ...this.#closing, event];
      default:
        return [event];
    }
  }

  end(): Promise<Json[] | undefined> {
    return Promise.resolve(this.#isOver ? [] : undefined);
  }

  /** A call from the vendor's code execution arrives whole, within the first event. */
  async #begin({ message = {}, ...event }: Event): Promise<Json[]> {
    this.#note(message);
    const events: Json[] = [{ ...event, message: { ...message, content: [] } }];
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
    if (field === 'tool_use') {
      const use = { block, json: '' };
      this.#uses.set(index, use);
      this.#held.hold(use, index);
      return [];
    }
    if (field !== 'text' && field !== 'thinking')
      return [{ ...event, content_block: await checkPart(this.step, block) }];

    const live = field === 'text' ? new LiveText(this.step, true) : this.#thinking(index);
    const text = { field, live } as const;
    this.#texts.set(index, text);
    const opened = { ...event, content_block: await checkPart(this.step, { ...block, [field]: '' }) };
    return [opened, ...textEvents(index, text, await live.push((block[field] as string | undefined) ?? ''))];
  }

  async #extend(event: Event): Promise<Json[]> {
    const [index, delta] = [event.index!, event.delta!];
    const [use, text] = [this.#uses.get(index), this.#texts.get(index)];
    if (use) {
      use.json += (delta.partial_json as string | undefined) ?? '';
      return [];
    }
    if (text && delta.type === `${text.field}_delta`)
      return textEvents(index, text, await text.live.push(delta[text.field] as string));
    if (delta.type === 'signature_delta') {
      this.#signatures.set(index, delta.signature);
      return [...(await this.#flush(index)), event];
    }
    // The input of a tool that the vendor runs.
    if (delta.type === 'input_json_delta') return [event];
    if (delta.type === 'citations_delta') {
      const { citations } = await checkPart(this.step, { type: 'text', text: '', citations: [delta.citation] });
      return [deltaEvent(index, { ...delta, citation: citations[0] })];
    }
    // A summary's signature comes with the start of its block.
    const signed = { signature: this.#signatures.get(index), ...delta };
    const checked = await checkPart(this.step, { ...signed, type: String(delta.type).replace(/_delta$/, '') });
    return [deltaEvent(index, { ...checked, type: delta.type, signature: delta.signature })];
  }

  #thinking(index: number): MaybeSignedText {
    return new MaybeSignedText(this.step, async (thinking) => {
      const block = { type: 'thinking', thinking, signature: this.#signatures.get(index) };
      return (await checkPart(this.step, block)).thinking;
    });
  }

  async #flush(index: number): Promise<Json[]> {
    const text = this.#texts.get(index);
    this.#texts.delete(index);
    return text ? textEvents(index, text, await text.live.end()) : [];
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
    for (const index of [...this.#texts.keys()]) events.push(...this.#held.pass(await this.#flush(index)));
    const uses = [...this.#uses.values()];
    for (const use of uses) use.json ||= toolUseOf(use.block).json;
    const callsStay = await finishMessage(this.step, uses, this.#ending);
    return [...events, ...this.#held.release((use) => (callsStay ? toolUseEvents(use) : []))];
  }
}
