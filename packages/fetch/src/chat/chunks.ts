import type { EventChecker, Json, Step } from '../api.js';
import { finishChoices, type Usage } from './completion.js';
import { StreamedMessage } from './streamed-message.js';

type Choice = { index?: number; delta?: Json; finish_reason?: string | null };
type Chunk = { choices?: Choice[] | null; usage?: Usage | null };
type Progress = { message: StreamedMessage; finish_reason?: string };

const saysSomething = ({ delta }: Choice): boolean => Object.values(delta ?? {}).some(Boolean);

/** Text leaves as it is checked. Calls, and each chunk that finishes a choice, wait for the end of the stream. */
export class ChunkChecker implements EventChecker {
  readonly #choices = new Map<number, Progress>();
  readonly #closing: Chunk[] = [];
  #latest: Chunk | undefined;
  #usage: Usage | undefined;

  constructor(private readonly step: Step) {}

  async push(chunk: Chunk): Promise<Json[]> {
    this.#usage = chunk.usage ?? this.#usage;
    if (!chunk.choices?.length) {
      if (this.#closing.length === 0) return [chunk];
      this.#closing.push(chunk);
      return [];
    }
    this.#latest = chunk;
    const choices: Choice[] = [];
    for (const choice of chunk.choices) choices.push(await this.#check(choice));
    const finished = choices.filter((choice) => choice.finish_reason);
    if (finished.length === 0) return [{ ...chunk, choices }];

    this.#closing.push({ ...chunk, choices: finished.map((choice) => ({ ...choice, delta: {} })) });
    const said = choices.filter(saysSomething).map(({ index, delta }) => ({ index, delta, finish_reason: null }));
    return said.length > 0 ? [{ ...chunk, usage: undefined, choices: said }] : [];
  }

  /** Some compatible servers give no finish reason, and others no `[DONE]`. Either shows that the reply is whole. */
  async end(saidDone: boolean): Promise<Json[] | undefined> {
    const choices = [...this.#choices];
    const areFinished = choices.length > 0 && choices.every(([, { finish_reason }]) => finish_reason);
    if (!areFinished && !saidDone) return undefined;
    const endings = [];
    for (const [index, { message, finish_reason }] of choices)
      endings.push({ index, finish_reason, message: await message.end() });
    await finishChoices(this.step, endings, this.#usage);
    const rests = endings
      .map(({ index, message: delta }) => ({ index, delta, finish_reason: null }))
      .filter(saysSomething)
      .map((choice) => ({ ...this.#latest, usage: undefined, choices: [choice] }));
    return [...rests, ...this.#closing];
  }

  async #check(choice: Choice): Promise<Choice> {
    const { index = 0, delta, finish_reason: reason } = choice;
    const progress = this.#choices.get(index) ?? { message: new StreamedMessage(this.step) };
    this.#choices.set(index, progress);
    if (reason) progress.finish_reason = reason;
    return delta ? { ...choice, delta: await progress.message.push(delta) } : choice;
  }
}
