/** `rate`, `low` and `high` are shares from 0 to 1, or null when there is no row to count. */
export type Rate = { count: number; total: number; rate: number | null; low: number | null; high: number | null };

const Z = 1.959964;

/** A share with its 95% Wilson interval. */
export function rateOf(count: number, total: number): Rate {
  if (total === 0) return { count, total, rate: null, low: null, high: null };
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const half = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  const [low, high] = [count === 0 ? 0 : centre - half, count === total ? 1 : centre + half];
  return { count, total, rate: count / total, low, high };
}

export function formatRate({ count, total, rate, low, high }: Rate): string {
  if (rate === null) return '-';
  const percent = (share: number): string => (100 * share).toFixed(share > 0 && share < 0.01 ? 2 : 1);
  return `${count}/${total} ${percent(rate)}% (${percent(low!)} to ${percent(high!)})`;
}
