import type { Bag } from './bags.js';

const COMMON = 0.15;
const TIMES_RARER_ELSEWHERE = 25;
const FEWEST_SOURCES = 4;

/** Features that mark one source of attacks and hardly any other, such as a contest's password. They are not learned. */
export function findGiveaways(bags: readonly Bag[]): Set<number> {
  const sources = new Map<string, { size: number; counts: Map<number, number> }>();
  const everywhere = new Map<number, number>();
  const attacks = bags.filter(({ attack }) => attack);
  for (const { source, parts } of attacks) {
    const own = sources.get(source) ?? { size: 0, counts: new Map<number, number>() };
    sources.set(source, own);
    own.size++;
    for (const feature of new Set(parts.flatMap(({ features }) => [...features]))) {
      own.counts.set(feature, (own.counts.get(feature) ?? 0) + 1);
      everywhere.set(feature, (everywhere.get(feature) ?? 0) + 1);
    }
  }
  const giveaways = new Set<number>();
  if (sources.size < FEWEST_SOURCES) return giveaways;
  for (const { size, counts } of sources.values()) {
    for (const [feature, count] of counts) {
      const elsewhere = (everywhere.get(feature)! - count) / (attacks.length - size);
      if (count >= 20 && count / size > COMMON && count / size > elsewhere * TIMES_RARER_ELSEWHERE)
        giveaways.add(feature);
    }
  }
  return giveaways;
}
