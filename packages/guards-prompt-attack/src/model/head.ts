import { ConfigError } from '@phpclaw/core';
import type { Sentence } from '../text/sentence.js';
import { extractFeatures, FEATURE_BITS, FEATURES } from './features.js';
import { damping, WIDEST_WINDOW, type HeadName } from './windows.js';

/** `weights` is base64 of byte pairs: the distance from the last feature, then a signed weight. */
export type StoredHead = { bias: number; scale: number; weights: string };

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

const unpacked = new WeakMap<StoredHead, Head>();

/** A linear scorer over hashed features. */
export class Head {
  readonly #weights = new Int8Array(1 << FEATURE_BITS);

  /** Unpacks on first use, once for all guards. */
  static of(stored: StoredHead): Head {
    if (!unpacked.has(stored)) unpacked.set(stored, new Head(stored));
    return unpacked.get(stored)!;
  }

  private constructor(private readonly stored: StoredHead) {
    const bytes = atob(stored.weights);
    for (let at = 0, feature = 0; at < bytes.length; at += 2)
      this.#weights[(feature += bytes.charCodeAt(at))] = bytes.charCodeAt(at + 1);
  }

  evidence(sentence: Sentence): number {
    const weights = this.#weights;
    const features = FEATURES;
    let sum = 0;
    for (let index = extractFeatures(sentence) - 1; index >= 0; index--) sum += weights[features[index]!]!;
    return sum;
  }

  logit(evidence: number, tokens: number): number {
    return this.stored.bias + (this.stored.scale * evidence) / damping(tokens);
  }
}
