import { ConfigError } from '@phpclaw/core';
import type { StoredHead } from './head.js';
import { WIDEST_WINDOW, type HeadName } from './windows.js';

/** What the training command writes. Weights are tied to the tokens and features of their `version`. */
export type PromptAttackModel = { version: number } & Record<HeadName, StoredHead>;

export const MODEL_VERSION = 1;

const RETRAIN = 'Pass the parsed JSON that the training command wrote.';

export function checkModel(model: PromptAttackModel): void {
  if (model.version !== MODEL_VERSION)
    throw new ConfigError(`The model is not of format version ${MODEL_VERSION}. ${RETRAIN}`);
  for (const name of Object.keys(WIDEST_WINDOW) as HeadName[]) {
    const { bias, scale, weights } = model[name] ?? {};
    const isWhole =
      typeof weights === 'string' && weights.length > 0 && weights.length % 4 === 0 && !/[^\w+/=]/.test(weights);
    if (!Number.isFinite(bias) || !(scale > 0) || !isWhole)
      throw new ConfigError(`The model's "${name}" part is damaged. ${RETRAIN}`);
  }
}
