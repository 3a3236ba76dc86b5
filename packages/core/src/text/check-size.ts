import { tooLong, type Limits } from './limits.js';

/** Once a walk has copied this many values, it measures the whole before it copies more. */
export const LARGE = 50_000;

/** Refuses a structure past the limit without copying any of it, which might not fit in memory. */
export function checkSize(root: unknown, limits: Limits, weigh: (text: string) => number): void {
  let size = 0;
  function measure(node: unknown, depth: number): void {
    size += typeof node === 'string' ? weigh(node) || 1 : 1;
    if (size > limits.maxChars) throw tooLong(limits);
    if (typeof node !== 'object' || node === null || depth > limits.maxDepth || ArrayBuffer.isView(node)) return;
    for (const child of Array.isArray(node) ? node : Object.values(node)) measure(child, depth + 1);
  }
  measure(root, 0);
}
