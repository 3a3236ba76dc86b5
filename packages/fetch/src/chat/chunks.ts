import { isJson, type EventChecker, type Json, type Step } from '../api.js';
import { checkOtherFields, takeOtherFields } from '../other-fields.js';
import { HeldPieces } from '../streams/held-pieces.js';
import { finishChoices, noteSearch, SOURCE_LISTS, type Usage } from './completion.js';
import { StreamedMessage, takeUnknown } from './streamed-message.js';

type Choice = { index?: number; delta?: Json; finish_reason?: string | null } & Json;
type Chunk = { choices?: Choice[] | null; usage?: Usage | null } & Json;

/** `closing` is the choice as it stands in the chunk that finishes it. */
type Progress = { message: StreamedMessage; closing?: Choice };

const KNOWN_FIELDS = ['choices', ...SOURCE_LISTS];

const isFilled = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

const saysSomething = ({ delta }: Choice): boolean => Object.values(delta ?? {}).some(isFilled);

/** Text leaves as it is checked. Calls, unknown fields and each chunk that finishes a choice wait for the end. */
export class ChunkChecker implements EventChecker {
  readonly #choices = new Map<number, Progress>();
  readonly #held: HeldPieces;
  #isClosing = false;
  #hasSearched = false;
  #latest: Chunk | undefined;
  #usage: Usage | undefined;

  constructor(private readonly step: Step) {
    this.#held = new HeldPieces(step, SOURCE_LISTS);
  }

  async push(chunk: Chunk): Promise<Json[]> {
    this.#usage = chunk.usage ?? this.#usage;
    if (SOURCE_LISTS.some((field) => chunk[field])) await this.#checkSources(chunk);
    const given = Array.isArray(chunk.choices) ? chunk.choices : [];
    const others = takeOtherFields(chunk, given.length > 0 ? KNOWN_FIELDS : SOURCE_LISTS);
    if (given.length === 0) {
      if (!others && !this.#isClosing) return [chunk];
      this.#held.hold({ ...chunk, ...others });
      return [];
    }

    this.#latest = chunk;
    const [leaving, waiting]: [Choice[], Choice[]] = [[], []];
    for (const choice of given) await this.#check(choice, leaving, waiting);
    if (others && waiting.length === 0) waiting.push({ index: given[0]!.index, delta: {}, finish_reason: null });
    const finishes = waiting.some((choice) => choice.finish_reason);
    this.#isClosing ||= finishes;
    // The usage is given once, in the last chunk that has it.
    const early = { ...chunk, usage: undefined };
    if (waiting.length > 0) this.#held.hold({ ...(finishes ? chunk : early), ...others, choices: waiting });
    return leaving.length > 0 ? [{ ...(finishes ? early : chunk), choices: leaving }] : [];
  }

  /** Some compatible servers give no finish reason, and others no `[DONE]`. Either shows that the reply is whole. */
  async end(saidDone: boolean): Promise<Json[] | undefined> {
    const choices = [...this.#choices];
    const areFinished = choices.length > 0 && choices.every(([, { closing }]) => closing);
    if (!areFinished && !saidDone) return undefined;
    const held = await this.#held.release();
    const endings = [];
    for (const [index, { message, closing }] of choices) endings.push({ index, closing, message: await message.end() });
    await finishChoices(this.step, endings, this.#usage);
    const rests = endings
      .map(({ index, message: delta }) => ({ index, delta, finish_reason: null }))
      .filter(saysSomething)
      .map((choice) => ({ ...this.#latest, usage: undefined, choices: [choice] }));
    return [...rests, ...held];
  }

  /** Each chunk repeats these lists whole. */
  async #checkSources(chunk: Chunk): Promise<void> {
    if (!this.#hasSearched) this.#hasSearched = await noteSearch(this.step, chunk);
    const rest = Object.keys(chunk).filter((field) => !SOURCE_LISTS.includes(field));
    await checkOtherFields(this.step, chunk, rest);
  }

  /** Divides a choice into what is `leaving` now and what is `waiting` to be checked at the end. */
  async #check(choice: Choice, leaving: Choice[], waiting: Choice[]): Promise<void> {
    const { index = 0, delta, message, finish_reason: reason } = choice;
    const progress = this.#choices.get(index) ?? { message: new StreamedMessage(this.step) };
    this.#choices.set(index, progress);
    // Some compatible servers add a copy of the message, whose calls would go unjudged.
    if (isJson(message)) Object.assign(message, { tool_calls: undefined, function_call: undefined });

    const others = takeOtherFields(choice, isJson(delta) ? ['delta', 'finish_reason'] : ['finish_reason']);
    const unknown = isJson(delta) ? takeUnknown(delta) : undefined;
    if (unknown) await noteSearch(this.step, unknown);
    const checked = isJson(delta) ? { ...choice, delta: await progress.message.push(delta) } : choice;
    if (reason) {
      waiting.push((progress.closing = { ...choice, delta: unknown ?? {}, ...others }));
      if (saysSomething(checked)) leaving.push({ index: choice.index, delta: checked.delta, finish_reason: null });
    } else {
      if (others ?? unknown) waiting.push({ index, delta: unknown ?? {}, finish_reason: null, ...others });
      leaving.push(checked);
    }
  }
}
