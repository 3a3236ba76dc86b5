import type { StoredHead } from '../model/head.js';

/** Rounds weights to a byte each, and keeps the `most` largest. */
export function pack(weights: Float32Array, bias: number, most: number = Infinity): StoredHead {
  const magnitudes = weights.filter(Boolean).map(Math.abs).sort().reverse();
  const scale = Number(((magnitudes[0] ?? 1) / 127).toPrecision(5));
  const smallest = Math.max(magnitudes[most] ?? 0, scale / 2);
  let bytes = '';
  let last = 0;
  weights.forEach((weight, feature) => {
    if (Math.abs(weight) <= smallest) return;
    for (; feature - last > 255; last += 255) bytes += '\xFF\0';
    bytes += String.fromCharCode(feature - last, Math.round(weight / scale) & 0xff);
    last = feature;
  });
  return { bias, scale, weights: btoa(bytes || '\0\0') };
}
