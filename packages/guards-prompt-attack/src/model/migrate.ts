import { PATTERN_FEATURES } from './features.js';
import { MODEL_VERSION, type CurrentModel, type PromptAttackModel } from './format.js';
import { encodeWeights, decodeWeights, type StoredHead } from './head.js';

/** Before version 3 a pattern was a verdict, and had no weights. This much for each gives it about its old say. */
const PATTERN_WEIGHT = 2.5;
const LARGEST_WEIGHT = 127;

function withPatterns(head: StoredHead): StoredHead {
  const weights = decodeWeights(head.weights);
  for (const feature of PATTERN_FEATURES) weights[feature] = Math.min(LARGEST_WEIGHT, PATTERN_WEIGHT / head.scale);
  return { ...head, weights: encodeWeights(weights) };
}

/** A model of version 1 or 2 keeps all its weights. For kinds of text that it has none for, it takes those of `shipped`. */
export function migrate(model: PromptAttackModel, shipped: CurrentModel): CurrentModel {
  if (model.version === MODEL_VERSION) return model as CurrentModel;
  return {
    ...shipped,
    prompt: withPatterns(model.prompt),
    document: withPatterns(model.document),
    task: model.task,
    definition: model.version === 1 ? shipped.definition : withPatterns(model.definition!),
  };
}
