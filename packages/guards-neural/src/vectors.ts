export const WIDTH = 384;

/** For vectors of length 1 this is the cosine: 1 for the same meaning, and near 0 for unrelated ones. */
export function similarity(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < WIDTH; at++) sum += one[at]! * other[at]!;
  return sum;
}

/** The direction of the sum of the rows, which lie one after the other. */
export function meanDirection(rows: ArrayLike<number>): Float32Array {
  const sum = new Float32Array(WIDTH);
  for (let at = 0; at < rows.length; at++) sum[at % WIDTH]! += rows[at]!;
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
