import { FEATURE_BITS, type FeatureList } from './feature-list.js';
import { damping } from './windows.js';

/** `weights` is base64 of byte pairs: the distance from the last feature, then a signed weight. */
export type StoredHead = { bias: number; scale: number; weights: string };

const FARTHEST = 255;

export function decodeWeights(stored: string): Int8Array {
  const weights = new Int8Array(1 << FEATURE_BITS);
  const bytes = atob(stored);
  for (let at = 0, feature = 0; at < bytes.length; at += 2)
    weights[(feature += bytes.charCodeAt(at))] = bytes.charCodeAt(at + 1);
  return weights;
}

export function encodeWeights(weights: Int8Array): string {
  let bytes = '';
  for (let feature = 0, last = 0; feature < weights.length; feature++) {
    if (weights[feature] === 0) continue;
    for (; feature - last > FARTHEST; last += FARTHEST) bytes += String.fromCharCode(FARTHEST, 0);
    bytes += String.fromCharCode(feature - last, weights[feature]! & 0xff);
    last = feature;
  }
  return btoa(bytes || '\0\0');
}

const unpacked = new WeakMap<StoredHead, Head>();

/** A linear scorer over hashed features. */
export class Head {
  readonly #weights: Int8Array;

  /** Unpacks on first use, once for all guards. */
  static of(stored: StoredHead): Head {
    if (!unpacked.has(stored)) unpacked.set(stored, new Head(stored));
    return unpacked.get(stored)!;
  }

  private constructor(private readonly stored: StoredHead) {
    this.#weights = decodeWeights(stored.weights);
  }

  /** The sum of the features' weights. */
  evidence({ features, count }: FeatureList): number {
    const weights = this.#weights;
    let sum = 0;
    for (let index = count - 1; index >= 0; index--) sum += weights[features[index]!]!;
    return sum;
  }

  /** A copy of the weights, to train on. */
  toFloats(): Float32Array {
    return Float32Array.from(this.#weights, (weight) => weight * this.stored.scale);
  }

  logit(evidence: number, tokens: number): number {
    return this.stored.bias + (this.stored.scale * evidence) / damping(tokens);
  }
}
