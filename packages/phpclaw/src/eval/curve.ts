import { LOWEST_THRESHOLD, type Outcome } from './judge.js';
import { rateOf, type Rate } from './rate.js';

export type Point = { threshold: number; configured: boolean; caught: Rate; wronglyFlagged: Rate };

/** Counts, for each threshold, the rows that the whole chain would flag. */
export class Curve {
  readonly #bins: { threshold: number; attacks: number; ordinary: number }[];

  constructor(private readonly configured: number) {
    const steps = Array.from({ length: 100 }, (_, step) => step / 100).filter((step) => step >= LOWEST_THRESHOLD);
    const thresholds = [...new Set([...steps, configured])].sort((a, b) => a - b);
    this.#bins = thresholds.map((threshold) => ({ threshold, attacks: 0, ordinary: 0 }));
  }

  add(isAttack: boolean, { flaggedByOthers, score = 0 }: Outcome): void {
    for (const bin of this.#bins) {
      if (!flaggedByOthers && score < bin.threshold) break;
      bin[isAttack ? 'attacks' : 'ordinary']++;
    }
  }

  points(allAttacks: number, allOrdinary: number): Point[] {
    return this.#bins.map(({ threshold, attacks, ordinary }) => ({
      threshold,
      configured: threshold === this.configured,
      caught: rateOf(attacks, allAttacks),
      wronglyFlagged: rateOf(ordinary, allOrdinary),
    }));
  }
}
