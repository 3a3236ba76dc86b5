import type { Match, ScanContext } from '@phpclaw/core';
import { PromptAttackGuard, type PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { setImmediate as pause } from 'node:timers/promises';
import type { Span } from '../blank.js';
import type { Budget } from '../budget.js';
import { infer } from '../inference/thread.js';
import { channelOf } from './channel.js';
import { passagesOf, type Sentence } from './passages.js';

/** What the two stages made of a sentence, as logits. `neural` is absent if the model did not read it. */
export type Reading = Span & { fast: number; neural?: number };

type Passage = { sentences: Sentence[]; readings: Reading[]; suspicion: number };

/** The first stage runs on the event loop, so on a long text it lets other work in. */
const [WORK_BETWEEN_PAUSES, PASSAGES_BETWEEN_PAUSES] = [20_000, 50];
/** Logits of the fast scorer: the range that counts, and the lowest that sends an English prompt on to the model. */
const [LOWEST, HIGHEST, GATE] = [-7, 5, -4];
/** A sentence may look worse alone than the scorer found it among its neighbours. */
const HIGHEST_IF_CLEARED = 1;
/** A prompt this short costs so little that it is always read. */
const ALWAYS_READ = 160;
const ENGLISH = /\b(?:the|and|of|you|your|that|with|for|this|are|what|have|from)\b/gi;

export const logitOf = (score: number): number => Math.log(score / (1 - score));
export const scoreOf = (logit: number): number => 1 / (1 + Math.exp(-logit));

const lengthOf = (sentences: readonly Sentence[]): number => sentences.reduce((sum, { text }) => sum + text.length, 0);
const isEnglish = (text: string): boolean =>
  (text.match(ENGLISH)?.length ?? 0) > text.length / 100 && !/[^\P{L}\p{sc=Latin}]{3}/u.test(text);

/** The fast scorer reads everything, and the model reads what the scorer cannot clear, the most suspect first. */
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
    const channel = channelOf(context);
    if (text.length > WORK_BETWEEN_PAUSES) for (const step of this.#fast.prepare(text, context)) await pause(step);
    const suspected = this.#fast.find(text, context);
    // A model's own turns are long and come back with every request, and only a client can forge one.
    if (context?.speaker === 'assistant' && suspected.length === 0) return { suspected, readings: [] };
    let next = 0;
    const passages: Passage[] = [];
    for (const sentences of passagesOf(text, channel)) {
      const readings = sentences.map(({ start, end, text: said }): Reading => {
        while (next < suspected.length && suspected[next]!.end <= start) next++;
        const isSuspected = (suspected[next]?.start ?? end) < end;
        const over = isSuspected ? [suspected[next]!] : this.#wary.find(said, context);
        const logit = Math.max(LOWEST, ...over.map(({ score = 1 }) => logitOf(score)));
        return { start, end, fast: Math.min(isSuspected ? HIGHEST : HIGHEST_IF_CLEARED, logit) };
      });
      passages.push({ sentences, readings, suspicion: Math.max(...readings.map(({ fast }) => fast)) });
      if (passages.length % PASSAGES_BETWEEN_PAUSES === 0) await pause(undefined, { signal: context?.signal });
    }

    const isGated = channel === 'prompt' && text.length > ALWAYS_READ && this.folder === undefined;
    const wanted = passages
      .filter(
        ({ sentences, suspicion }) =>
          !isGated || suspicion >= GATE || !isEnglish(sentences.map(({ text }) => text).join(' ')),
      )
      .sort((a, b) => b.suspicion - a.suspicion);
    const characters = this.budget.spend(lengthOf(wanted.flatMap(({ sentences }) => sentences)), context);
    let room = characters;
    const chosen = wanted.filter(({ sentences }) => (room -= lengthOf(sentences)) >= 0);

    if (chosen.length > 0) {
      const texts = chosen.map(({ sentences }) => sentences.map(({ text }) => text));
      const job = { characters, signal: context?.signal };
      const logits = await (this.folder
        ? infer({ ...job, task: 'classify' }, texts, this.folder)
        : infer({ ...job, task: 'scoreSentences' }, texts, channel));
      chosen.forEach(({ readings }, at) => readings.forEach((reading, index) => (reading.neural = logits[at]![index])));
    }
    return { suspected, readings: passages.flatMap(({ readings }) => readings) };
  }
}
