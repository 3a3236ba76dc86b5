import { isJson, isListOfJson, type EventChecker, type Json, type Step } from '../api.js';
import { isOpaque } from '../opaque.js';
import { checkOtherFields, leavesIn, takeOtherFields } from '../other-fields.js';
import { HeldEvents } from '../streams/held-events.js';
import { HeldPieces } from '../streams/held-pieces.js';
import { LiveText } from '../texts.js';
import type { Output } from './output.js';
import { ARGUMENT_EVENTS, callEvents, isAbandoned, isOwnCall } from './tool-calls.js';

type Event = { type?: string; output_index?: number; item?: Json; part?: Json; response?: Json } & Json;

/** `blank` is a delta without its text, and `annotations` the events that wait for its offsets. */
type Text = { live: LiveText; blank: Event; annotations: Event[] };

const ANSWER = 'response.output_text';
const ENDINGS: unknown[] = ['response.completed', 'response.incomplete', 'response.failed', 'response.cancelled'];
const COMES_WHOLE = /\.(?:added|partial_image)$/;
const CALL_STEMS = [...ARGUMENT_EVENTS.values()];

/** Sound, and what a shell that the vendor runs has printed: the fields of these events that pass unread. */
const UNREAD = new Map([
  ['response.audio', ['delta']],
  ['response.shell_call_output_content', ['delta', 'output']],
]);

const stemOf = ({ type = '' }: Event): string => type.slice(0, type.lastIndexOf('.'));

/** The fields that place an event in the response, such as `output_index` and `command_index`. */
const indexesOf = (event: Event): string[] =>
  Object.keys(event).filter((field) => field.endsWith('_index') && field !== 'annotation_index');

const placeOf = (stem: string, event: Event): string =>
  stem +
  indexesOf(event)
    .sort()
    .map((field) => ` ${field} ${String(event[field])}`)
    .join('');

/** Whether an event lies in what another closes: its own text, its part or its item. */
function isWithin(inner: Event, closing: Event): boolean {
  if (!closing.item && !closing.part && stemOf(inner) !== stemOf(closing)) return false;
  const isShared = (field: string): boolean => closing[field] === inner[field];
  return isShared('output_index') && indexesOf(closing).every(isShared);
}

export class ResponseEventChecker implements EventChecker {
  readonly #held = new HeldEvents<number>('output_index');
  readonly #unknown: HeldPieces;
  readonly #texts = new Map<string, Text>();
  /** For the index of each call, its number among the calls. */
  readonly #calls = new Map<number | undefined, number>();
  readonly #abandoned = new Set<number | undefined>();
  readonly #doneItems: Json[] = [];
  #sequence = 0;
  #isOver = false;

  constructor(
    private readonly step: Step,
    private readonly output: Output,
  ) {
    this.#unknown = new HeldPieces(step);
  }

  async push(event: Event): Promise<Json[]> {
    if (this.#isOver) return [];
    const events = ENDINGS.includes(event.type) ? await this.#finish(event) : this.#held.pass(await this.#check(event));
    for (const leaving of events) leaving.sequence_number = this.#sequence++;
    return events;
  }

  end(): Promise<Json[] | undefined> {
    return Promise.resolve(this.#isOver ? [] : undefined);
  }

  async #check(event: Event): Promise<Json[]> {
    const { type = '', item, part, response } = event;
    const stem = stemOf(event);
    if (item) this.#noteItem(item, event);
    if (this.#calls.has(event.output_index) || CALL_STEMS.includes(stem)) return [];
    if (response) {
      event.response = await this.output.envelope({ ...response, output: [] });
      return [await checkOtherFields(this.step, event, ['response'])];
    }
    if (UNREAD.has(stem)) return [await checkOtherFields(this.step, event, UNREAD.get(stem))];
    if (type.endsWith('.delta') && typeof event.delta === 'string') return this.#extend(stem, event, event.delta);
    if (isJson(event.annotation)) {
      this.#text(ANSWER, event).annotations.push(await checkOtherFields(this.step, event, ['annotation']));
      return [];
    }
    if (type.endsWith('.done'))
      return [...(await this.#flush((inner) => isWithin(inner, event))), await this.#checkWhole(stem, event)];
    if (item ?? part ?? COMES_WHOLE.test(type)) return [await this.#checkWhole(stem, event)];
    if (leavesIn(event).length === 0) return [event];
    this.#unknown.hold(event, placeOf(type, event));
    return [];
  }

  #noteItem(item: Json, { type, output_index: index }: Event): void {
    if (isOwnCall(item) && !this.#calls.has(index)) {
      this.#held.hold(this.#calls.size, index!);
      this.#calls.set(index, this.#calls.size);
    }
    if (!type?.endsWith('.done')) return;
    this.#doneItems.push(item);
    if (isAbandoned(item)) this.#abandoned.add(this.#calls.get(index));
  }

  async #extend(stem: string, event: Event, piece: string): Promise<Json[]> {
    const others = takeOtherFields(event, ['delta']);
    const { live, blank } = this.#text(stem, event);
    if (others) this.#unknown.hold({ ...blank, delta: '', ...others }, placeOf(stem, event));
    event.delta = await live.push(piece);
    return event.delta || (event.logprobs as unknown[] | undefined)?.length ? [event] : [];
  }

  /** A text at the top of such an event repeats its deltas, and must come out the same. */
  async #checkWhole(stem: string, event: Event): Promise<Json> {
    const known = ['item', 'part'];
    if (event.item) event.item = await this.output.item(event.item);
    if (event.part) event.part = await this.output.part(event.part);
    for (const [field, value] of Object.entries(event)) {
      if (typeof value !== 'string' || isOpaque(value, field)) continue;
      event[field] = await this.output.text(value, stem === ANSWER && field === 'text');
      known.push(field);
    }
    return checkOtherFields(this.step, event, known);
  }

  #text(stem: string, event: Event): Text {
    const place = placeOf(stem, event);
    if (!this.#texts.has(place)) {
      const indexes = Object.fromEntries(indexesOf(event).map((field) => [field, event[field]]));
      const blank = {
        type: `${stem}.delta`,
        item_id: event.item_id,
        ...indexes,
        ...(stem === ANSWER && { logprobs: [] }),
      };
      this.#texts.set(place, { live: new LiveText(this.step, stem === ANSWER), blank, annotations: [] });
    }
    return this.#texts.get(place)!;
  }

  async #flush(hasEnded: (event: Event) => boolean): Promise<Json[]> {
    const events = await this.#unknown.release(hasEnded);
    for (const [place, { live, blank, annotations }] of this.#texts) {
      if (!hasEnded(blank)) continue;
      this.#texts.delete(place);
      const delta = await live.end();
      this.output.remember(live);
      if (delta) events.push({ ...blank, delta });
      for (const event of annotations)
        events.push({ ...event, annotation: await this.output.annotation(event.annotation as Json, live) });
    }
    return events;
  }

  async #finish(event: Event): Promise<Json[]> {
    this.#isOver = true;
    const rests = this.#held.pass(await this.#flush(() => true));
    await checkOtherFields(this.step, event, ['response']);
    const given = { status: event.type!.slice('response.'.length), ...event.response } as Json;
    // Some compatible servers do not repeat the items here.
    const output = isListOfJson(given.output) && given.output.length > 0 ? given.output : this.#doneItems;
    // Calls are matched by their order, since some compatible servers give an item a new id in each event.
    const calls = output.filter(isOwnCall);
    const isAllRepeated = calls.length === this.#calls.size;
    const slots = isAllRepeated
      ? calls
      : Array.from(this.#calls.values(), (at) => (this.#abandoned.has(at) ? undefined : calls.shift()));
    for (const [at, call] of slots.entries()) if (call && this.#abandoned.has(at)) call.status = 'incomplete';
    const response = await this.output.finish({ ...given, output });
    const delivered = new Set<unknown>(response.output as Json[]);
    const released = this.#held.release((at) => (delivered.has(slots[at]) ? callEvents(slots[at]!) : []));
    return [...rests, ...released, { ...event, response }];
  }
}
