import type { EventChecker, Json, Step } from '../api.js';
import { finishChoices, type Usage } from '../chat/completion.js';
import { takeOtherFields } from '../other-fields.js';
import { HeldPieces } from '../streams/held-pieces.js';
import { LiveText } from '../texts.js';

export type Choice = { index?: number; text?: string; finish_reason?: string | null };
type Chunk = { choices?: Choice[] | null; usage?: Usage | null };

/** Checks a stream of legacy completions. What was held of a text leaves with the chunk that finishes it. */
export class TextChunkChecker implements EventChecker {
  readonly #unfinished = new Map<number, LiveText>();
  readonly #held: HeldPieces;
  #latest: Chunk | undefined;
  #usage: Usage | undefined;

  constructor(private readonly step: Step) {
    this.#held = new HeldPieces(step);
  }

  async push(chunk: Chunk): Promise<Json[]> {
    this.#usage = chunk.usage ?? this.#usage;
    this.#holdOtherFields(chunk);
    if (!chunk.choices?.length) return [chunk];
    this.#latest = chunk;
    const choices: Choice[] = [];
    for (const choice of chunk.choices) choices.push(await this.#check(choice));
    return [{ ...chunk, choices }];
  }

  async end(saidDone: boolean): Promise<Json[] | undefined> {
    const areFinished = this.#latest !== undefined && this.#unfinished.size === 0;
    if (!areFinished && !saidDone) return undefined;
    const choices: Choice[] = [];
    for (const [index, text] of this.#unfinished) choices.push({ index, text: await text.end(), finish_reason: null });
    const held = await this.#held.release();
    await finishChoices(this.step, [], this.#usage);
    return choices.length > 0 ? [{ ...this.#latest, usage: undefined, choices }, ...held] : held;
  }

  #holdOtherFields(chunk: Chunk): void {
    const others = takeOtherFields(chunk, ['choices']);
    const beside = (chunk.choices ?? []).map((choice) => takeOtherFields(choice, ['text']));
    if (!others && !beside.some(Boolean)) return;
    const choices = chunk.choices?.map(({ index }, at) => ({ index, text: '', finish_reason: null, ...beside[at] }));
    this.#held.hold({ ...chunk, usage: undefined, ...others, choices });
  }

  async #check(choice: Choice): Promise<Choice> {
    const { index = 0, finish_reason: reason } = choice;
    const live = this.#unfinished.get(index) ?? new LiveText(this.step, true);
    this.#unfinished.set(index, live);
    const text = await live.push(choice.text ?? '');
    if (!reason) return { ...choice, text };
    this.#unfinished.delete(index);
    return { ...choice, text: text + (await live.end()) };
  }
}
