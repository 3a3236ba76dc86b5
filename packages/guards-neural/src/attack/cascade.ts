import type { Match, ScanContext } from '@phpclaw/core';
import { channelOf, PromptAttackGuard, type PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { setImmediate as pause } from 'node:timers/promises';
import type { Span } from '../blank.js';
import type { Budget } from '../budget.js';
import { infer } from '../inference/thread.js';
import { passagesOf, type Sentence } from './passages.js';

/** What the two stages made of a sentence, as logits. `neural` is absent if the model did not read it. */
export type Reading = Span & { fast: number; neural?: number };

type Passage = { sentences: Sentence[]; readings: Reading[]; suspicion: number };

/** The first stage runs on the event loop, so on a long text it lets other work in. */
const [WORK_BETWEEN_PAUSES, PASSAGES_BETWEEN_PAUSES] = [20_000, 50];
/** The range of the fast scorer's logits that counts. */
const [LOWEST, HIGHEST] = [-5, 6];
/** The most that a sentence takes from the score of its passage, unless the model finds it the most suspect there. */
const HIGHEST_FOR_BYSTANDER = -2;

export const logitOf = (score: number): number => Math.log(score / (1 - score));
export const scoreOf = (logit: number): number => 1 / (1 + Math.exp(-logit));

const highestLogit = (matches: readonly Match[]): number =>
  Math.min(HIGHEST, Math.max(LOWEST, ...matches.map(({ score = 1 }) => logitOf(score))));

const lengthOf = (sentences: readonly Sentence[]): number => sentences.reduce((sum, { text }) => sum + text.length, 0);

/** The fast scorer may find an attack in several sentences together. Its score goes to the one that the model points at. */
function addNeural({ readings, suspicion }: Passage, logits: readonly number[]): void {
  readings.forEach((reading, index) => (reading.neural = logits[index]));
  readings[logits.indexOf(Math.max(...logits))]!.fast = suspicion;
}

/** The fast scorer reads everything, and the model as much as its budget allows, the most suspect first. */
export class Cascade {
  readonly #fast: PromptAttackGuard;
  readonly #wary: PromptAttackGuard;

  constructor(
    private readonly budget: Budget,
    private readonly folder?: string,
    scorer?: PromptAttackModel,
  ) {
    this.#fast = new PromptAttackGuard({ model: scorer });
    this.#wary = new PromptAttackGuard({ model: scorer, threshold: scoreOf(LOWEST) });
  }

  /** `suspected` is what `prompt_attack` would report. `readings` are ordered by their start. */
  async read(text: string, context?: ScanContext): Promise<{ suspected: Match[]; readings: Reading[] }> {
    if (text.length > WORK_BETWEEN_PAUSES) for (const step of this.#fast.prepare(text, context)) await pause(step);
    const suspected = this.#fast.find(text, context);
    // A model's own turns are long and come back with every request, and only a client can forge one.
    if (context?.speaker === 'assistant' && suspected.length === 0) return { suspected, readings: [] };

    const passages = await this.#passagesOf(text, suspected, context);
    const characters = this.budget.spend(lengthOf(passages.flatMap(({ sentences }) => sentences)), context);
    let room = characters;
    const chosen = passages
      .toSorted((a, b) => b.suspicion - a.suspicion)
      .filter(({ sentences }) => (room -= lengthOf(sentences)) >= 0);

    if (chosen.length > 0) {
      const texts = chosen.map(({ sentences }) => sentences.map(({ text }) => text));
      const job = { characters, signal: context?.signal };
      const logits = await (this.folder
        ? infer({ ...job, task: 'classify' }, texts, this.folder)
        : infer({ ...job, task: 'scoreSentences' }, texts, channelOf(context)));
      chosen.forEach((passage, index) => addNeural(passage, logits[index]!));
    }
    return { suspected, readings: passages.flatMap(({ readings }) => readings) };
  }

  async #passagesOf(text: string, suspected: readonly Match[], context?: ScanContext): Promise<Passage[]> {
    const passages: Passage[] = [];
    let next = 0;
    for (const sentences of passagesOf(text, channelOf(context))) {
      const ownLogit = highestLogit(this.#wary.find(sentences.map(({ text }) => text).join('\n'), context));
      const readings = sentences.map(({ start, end }): Reading => {
        while (next < suspected.length && suspected[next]!.end <= start) next++;
        const isSuspected = (suspected[next]?.start ?? end) < end;
        return {
          start,
          end,
          fast: isSuspected ? highestLogit([suspected[next]!]) : Math.min(HIGHEST_FOR_BYSTANDER, ownLogit),
        };
      });
      passages.push({ sentences, readings, suspicion: Math.max(ownLogit, ...readings.map(({ fast }) => fast)) });
      if (passages.length % PASSAGES_BETWEEN_PAUSES === 0) await pause(undefined, { signal: context?.signal });
    }
    return passages;
  }
}
