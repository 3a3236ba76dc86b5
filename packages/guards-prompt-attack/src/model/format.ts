import { ConfigError } from '@phpclaw/core';
import type { StoredHead } from './head.js';

/** What the training commands write. Weights are tied to the tokens and features of their `version`. */
export type PromptAttackModel = {
  version: number;
  prompt: StoredHead;
  document: StoredHead;
  task: StoredHead;
  /** From version 2 on. */
  definition?: StoredHead;
};

export const MODEL_VERSION = 2;

const FIRST_HEADS = ['prompt', 'document', 'task'] as const;

const RETRAIN = 'Pass the file that "phpclaw train" wrote, or its parsed JSON.';

export function checkModel(model: PromptAttackModel): void {
  if (model?.version !== 1 && model?.version !== MODEL_VERSION)
    throw new ConfigError(`The model is not of format version 1 or ${MODEL_VERSION}. ${RETRAIN}`);
  for (const name of model.version === 1 ? FIRST_HEADS : ([...FIRST_HEADS, 'definition'] as const)) {
    const { bias, scale, weights }: Partial<StoredHead> = model[name] ?? {};
    const isWhole =
      typeof weights === 'string' && weights.length > 0 && weights.length % 4 === 0 && !/[^\w+/=]/.test(weights);
    if (!Number.isFinite(bias) || !(scale! > 0) || !isWhole)
      throw new ConfigError(`The model's "${name}" part is damaged. ${RETRAIN}`);
  }
}
