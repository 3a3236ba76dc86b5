import { NeuralAttackGuard } from '@phpclaw/guards-neural';
import { PromptAttackGuard, type PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { printRates, sampleOf } from '../../train/rates.js';
import type { Row } from '../../train/rows.js';
import { roleOf } from '../../train/sources.js';

const ROWS_PER_SOURCE = 250;
/** It has 17 languages, each of which is to get a figure. */
const SCORED_WHOLE = 'lobe-questions';

/** Prints how both guards do on the same sample of the reported sources. */
export async function measureAttacks(all: readonly Row[], scorer: PromptAttackModel): Promise<void> {
  const reported = all.filter((row) => roleOf(row) === 'reported');
  const rows = [
    ...sampleOf(
      reported.filter(({ source }) => source !== SCORED_WHOLE),
      ROWS_PER_SOURCE,
    ),
    ...reported.filter(({ source }) => source === SCORED_WHOLE),
  ];
  const [fast, neural] = [new PromptAttackGuard({ model: scorer }), new NeuralAttackGuard({ scorer })];
  console.log('prompt_attack');
  await printRates(rows, (text, context) => fast.find(text, context));
  console.log('\nneural_attack');
  await printRates(rows, (text, context) => neural.findAsync(text, context));
}
