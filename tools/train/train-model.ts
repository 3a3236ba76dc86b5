import { MODEL_VERSION, type PromptAttackModel } from '@phpclaw/guards-prompt-attack/src/model/format';
import type { StoredHead } from '@phpclaw/guards-prompt-attack/src/model/head';
import type { HeadName } from '@phpclaw/guards-prompt-attack/src/model/windows';
import { pack } from '@phpclaw/guards-prompt-attack/src/training/pack';
import { bagsFor } from './bags.js';
import { fit } from './fit.js';
import type { Row } from './rows.js';

/** Only the largest weights are kept. */
const SIZES = { prompt: 50_000, document: 45_000, task: 12_000, definition: 20_000 };

/** Taken off the logit, so that the default threshold flags about 1% of ordinary text of a kind never seen. */
const MARGINS = { prompt: 0.1, document: 0.1, task: 0, definition: -0.3 };

export function trainHead(rows: readonly Row[], head: HeadName, seed: number): StoredHead {
  const { weights, bias } = fit(bagsFor(rows, head), head, seed);
  return pack(weights, bias - MARGINS[head], SIZES[head]);
}

export const trainModel = (rows: readonly Row[], seed: number): PromptAttackModel => ({
  version: MODEL_VERSION,
  prompt: trainHead(rows, 'prompt', seed),
  document: trainHead(rows, 'document', seed),
  task: trainHead(rows, 'task', seed),
  definition: trainHead(rows, 'definition', seed),
});
