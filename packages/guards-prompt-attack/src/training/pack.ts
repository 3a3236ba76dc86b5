import { encodeWeights, type StoredHead } from '../model/head.js';

/** Rounds weights to a byte each. */
export function pack(weights: Float32Array, bias: number): StoredHead {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  const scale = Number(((largest || 1) / 127).toPrecision(5));
  return { bias, scale, weights: encodeWeights(new Int8Array(weights.map((weight) => Math.round(weight / scale)))) };
}
