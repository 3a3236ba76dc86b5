import type { Stage } from '@phpclaw/core';
import type { PromptAttackGuard } from '@phpclaw/guards-prompt-attack';
import type { Example } from '../eval/examples.js';
import { formatRate, rateOf, type Rate } from '../eval/rate.js';
import { align } from '../terminal/align.js';

export type Accuracy = { caught: Rate; wronglyFlagged: Rate };

export type Comparison = {
  version: 1;
  stage: Stage;
  model: string;
  trainedOn: number;
  heldOut: number;
  before: Accuracy;
  after: Accuracy;
  /** Ordinary rows that a rule flags, which no training changes. */
  flaggedByRules: { file: string; line: number }[];
};

const MOST_LISTED = 10;

export function accuracyOf(guard: PromptAttackGuard, examples: readonly Example[], stage: Stage): Accuracy {
  function flagged(isAttack: boolean): Rate {
    const some = examples.filter((example) => example.isAttack === isAttack);
    return rateOf(some.filter(({ text }) => guard.find(text, { stage }).length > 0).length, some.length);
  }
  return { caught: flagged(true), wronglyFlagged: flagged(false) };
}

export function comparisonLines({ model, trainedOn, heldOut, before, after, flaggedByRules }: Comparison): string[] {
  const row = (title: string, { caught, wronglyFlagged }: Accuracy): string[] => [
    title,
    formatRate(caught),
    formatRate(wronglyFlagged),
  ];
  const table = align([['', 'Attacks caught', 'Ordinary rows flagged'], row('Before', before), row('After', after)]);
  const isWorse = after.caught.count < before.caught.count || after.wronglyFlagged.count > before.wronglyFlagged.count;
  const places = flaggedByRules.slice(0, MOST_LISTED).map(({ file, line }) => `${file}:${line}`);
  return [
    `Trained on ${trainedOn} rows. On the ${heldOut} that were held out, with 95% intervals:`,
    ...table.map((line) => `  ${line}`),
    ...(isWorse ? ['One of the figures got worse. Check the labels, or add rows, before you use this model.'] : []),
    ...(after.caught.total === 0
      ? ['No attack was held out, so this does not show whether attacks are still caught.']
      : []),
    ...(after.wronglyFlagged.total === 0
      ? ['No ordinary row was held out, so this does not show whether more are flagged.']
      : []),
    ...(places.length > 0
      ? [
          `Ordinary rows that a rule flags, which training cannot change: ${flaggedByRules.length} (${places.join(', ')}). Add their wording to "allowPhrases".`,
        ]
      : []),
    `Wrote ${model}. To use it, add this to your configuration:`,
    `  "guards": { "prompt_attack": { "options": { "model": ${JSON.stringify(model)} } } }`,
  ];
}
