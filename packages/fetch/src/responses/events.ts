import { isJson, isListOfJson, type EventChecker, type Json, type Step } from '../api.js';
import { restoreEchoes } from '../fields.js';
import { HeldEvents } from '../streams/held-events.js';
import { LiveText } from '../texts.js';
import type { Output } from './output.js';
import { ARGUMENT_EVENTS, callEvents, isOwnCall } from './tool-calls.js';

type Event = { type?: string; output_index?: number; item?: Json; part?: Json; response?: Json } & Json;

/** `blank` is a delta without its text, and `annotations` the events that wait for its offsets. */
type Text = { live: LiveText; blank: Event; annotations: Event[] };

const ANSWER = 'response.output_text';
const ENDINGS: unknown[] = ['response.completed', 'response.incomplete', 'response.failed', 'response.cancelled'];
// Sound, and the arguments of a tool that the vendor runs.
const UNREAD = ['response.audio', 'response.mcp_call_arguments'];
const WHOLE_TEXTS = ['text', 'refusal', 'code', 'transcript'];

const stemOf = ({ type = '' }: Event): string => type.slice(0, type.lastIndexOf('.'));

const placeOf = (stem: string, { output_index, content_index, summary_index }: Event): string =>
  JSON.stringify([stem, output_index, content_index, summary_index]);

export class ResponseEventChecker implements EventChecker {
  readonly #held = new HeldEvents<number>('output_index');
  readonly #texts = new Map<string, Text>();
  readonly #callIndexes = new Set<number | undefined>();
  readonly #doneItems: Json[] = [];
  #sequence = 0;
  #isOver = false;

  constructor(
    private readonly step: Step,
    private readonly output: Output,
  ) {}

  async push(event: Event): Promise<Json[]> {
    if (this.#isOver) return [];
    const events = ENDINGS.includes(event.type) ? await this.#finish(event) : this.#held.pass(await this.#check(event));
    return events.map((leaving) => ({ ...leaving, sequence_number: this.#sequence++ }));
  }

  end(): Promise<Json[] | undefined> {
    return Promise.resolve(this.#isOver ? [] : undefined);
  }

  async #check(event: Event): Promise<Json[]> {
    const { type = '', output_index: index, item, part, response } = event;
    const stem = stemOf(event);
    if (item && type.endsWith('.done')) this.#doneItems.push(item);
    if (item && isOwnCall(item) && !this.#callIndexes.has(index)) {
      this.#held.hold(this.#callIndexes.size, index!);
      this.#callIndexes.add(index);
    }
    if (this.#callIndexes.has(index) || [...ARGUMENT_EVENTS.values()].includes(stem)) return [];
    if (response) return [{ ...event, response: { ...restoreEchoes(this.step.masker, response), output: [] } }];
    if (UNREAD.includes(stem)) return [event];
    if (type.endsWith('.delta') && typeof event.delta === 'string') {
      const delta = await this.#text(stem, event).live.push(event.delta);
      return delta || (event.logprobs as unknown[] | undefined)?.length ? [{ ...event, delta }] : [];
    }
    if (isJson(event.annotation)) {
      this.#text(ANSWER, event).annotations.push(event);
      return [];
    }

    const events = type.endsWith('.done') ? await this.#flush((text) => isWithin(text.blank, event)) : [];
    const checked = { ...event };
    if (item) checked.item = await this.output.item(item);
    if (part) checked.part = await this.output.part(part);
    for (const field of WHOLE_TEXTS) {
      if (typeof event[field] === 'string') checked[field] = await this.output.text(event[field], stem === ANSWER);
    }
    return [...events, checked];
  }

  #text(stem: string, event: Event): Text {
    const place = placeOf(stem, event);
    if (!this.#texts.has(place)) {
      const { item_id, output_index, content_index, summary_index } = event;
      const blank = { type: `${stem}.delta`, item_id, output_index, content_index, summary_index };
      this.#texts.set(place, { live: new LiveText(this.step, stem === ANSWER), blank, annotations: [] });
    }
    return this.#texts.get(place)!;
  }

  async #flush(hasEnded: (text: Text) => boolean): Promise<Json[]> {
    const events: Json[] = [];
    for (const [place, text] of this.#texts) {
      if (!hasEnded(text)) continue;
      this.#texts.delete(place);
      const { live, blank, annotations } = text;
      const delta = await live.end();
      this.output.remember(live);
      if (delta) events.push({ ...blank, delta, ...(stemOf(blank) === ANSWER && { logprobs: [] }) });
      for (const event of annotations)
        events.push({ ...event, annotation: await this.output.annotation(event.annotation as Json, live) });
    }
    return events;
  }

  async #finish(event: Event): Promise<Json[]> {
    this.#isOver = true;
    const rests = this.#held.pass(await this.#flush(() => true));
    const given = { status: event.type!.slice('response.'.length), ...event.response } as Json;
    // Some compatible servers do not repeat the items here.
    const output = isListOfJson(given.output) && given.output.length > 0 ? given.output : this.#doneItems;
    const response = await this.output.finish({ ...given, output });
    // Calls are matched by their order, since some compatible servers give an item a new id in each event.
    const calls = (response.output as Json[]).filter(isOwnCall);
    const released = this.#held.release((ordinal) => (calls[ordinal] ? callEvents(calls[ordinal]) : []));
    return [...rests, ...released, { ...event, response }];
  }
}

/** Whether a text lies in what an event closes: the text itself, its part or its item. */
function isWithin(text: Event, closing: Event): boolean {
  const sameAt = (field: string): boolean => closing[field] === undefined || closing[field] === text[field];
  return closing.output_index === text.output_index && sameAt('content_index') && sameAt('summary_index');
}
