import { FEATURE_BITS, FEATURES } from './features.js';
import { damping } from './windows.js';

/** `weights` is base64 of byte pairs: the distance from the last feature, then a signed weight. */
export type StoredHead = { bias: number; scale: number; weights: string };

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

  /** The sum of the weights of the first `count` of `FEATURES`. */
  evidence(count: number): number {
    const weights = this.#weights;
    const features = FEATURES;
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
