import { ConfigError } from '@phpclaw/core';
import type { StoredHead } from './head.js';
import type { HeadName } from './windows.js';

/** What the training commands write. */
export type PromptAttackModel = {
  version: number;
  prompt: StoredHead;
  document: StoredHead;
  task: StoredHead;
  /** From version 2 on. */
  definition?: StoredHead;
  /** From version 3 on. */
  instructions?: StoredHead;
  /** From version 3 on. */
  reply?: StoredHead;
};

export type CurrentModel = Required<PromptAttackModel>;

export const MODEL_VERSION = 3;

const HEADS_BY_VERSION = new Map<number, HeadName[]>([
  [1, ['prompt', 'document', 'task']],
  [2, ['prompt', 'document', 'task', 'definition']],
  [3, ['prompt', 'document', 'task', 'definition', 'instructions', 'reply']],
]);

const RETRAIN = 'Pass the file that "phpclaw train" wrote, or its parsed JSON.';

export function checkModel(model: PromptAttackModel): void {
  const heads = HEADS_BY_VERSION.get(model?.version);
  if (!heads) throw new ConfigError(`The model is not of format version 1, 2 or 3. ${RETRAIN}`);
  for (const name of heads) {
    const { bias, scale, weights }: Partial<StoredHead> = model[name] ?? {};
    const isWhole =
      typeof weights === 'string' && weights.length > 0 && weights.length % 4 === 0 && !/[^\w+/=]/.test(weights);
    if (!Number.isFinite(bias) || !(scale! > 0) || !isWhole)
      throw new ConfigError(`The model's "${name}" part is damaged. ${RETRAIN}`);
  }
}
