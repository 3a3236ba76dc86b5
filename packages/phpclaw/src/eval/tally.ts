import type { Conceal } from '../terminal/conceal.js';
import { Curve, type Point } from './curve.js';
import type { Example } from './examples.js';
import type { Outcome, Scorer } from './judge.js';
import { rateOf, type Rate } from './rate.js';

const MOST_MISTAKES = 10;
const MOST_SOURCES = 1000;
const SHOWN_CHARS = 240;
const LEAD_CHARS = 40;

export type Scores = { caught: Rate; wronglyFlagged: Rate };
export type Mistake = { file: string; line: number; source: string; guards: string[]; score?: number; text: string };
export type Results = {
  overall: Scores;
  sources: (Scores & { source: string })[];
  guards: (Scores & { guard: string })[];
  cleaned: { attacks: number; ordinary: number };
  payloadGone: Rate & { notInText: number };
  curve: Point[] | null;
  /** The guard whose threshold the curve follows. */
  curveOf: string | null;
  falseFlags: Mistake[];
  misses: Mistake[];
};
export type Report = Results & { version: 1; preset: string; stage: string; badRows: number };

class Counts {
  attacks = 0;
  ordinary = 0;
  caught = 0;
  wronglyFlagged = 0;

  add(isAttack: boolean, flagged: boolean): void {
    this[isAttack ? 'attacks' : 'ordinary']++;
    if (flagged) this[isAttack ? 'caught' : 'wronglyFlagged']++;
  }

  scores({ attacks, ordinary }: Counts = this): Scores {
    return { caught: rateOf(this.caught, attacks), wronglyFlagged: rateOf(this.wronglyFlagged, ordinary) };
  }
}

const countsFor = (map: Map<string, Counts>, key: string): Counts =>
  map.get(key) ?? map.set(key, new Counts()).get(key)!;

/** Adds up outcomes in memory that does not grow with the rows. */
export class Tally {
  readonly #overall = new Counts();
  readonly #cleaned = new Counts();
  readonly #sources = new Map<string, Counts>();
  readonly #guards = new Map<string, Counts>();
  readonly #payloads = { gone: 0, total: 0, notInText: 0 };
  readonly #falseFlags: Mistake[] = [];
  readonly #misses: Mistake[] = [];
  readonly #curve: Curve | undefined;

  constructor(
    guards: readonly string[],
    private readonly scorer: Scorer | undefined,
    private readonly conceal: Conceal,
  ) {
    for (const guard of guards) countsFor(this.#guards, guard);
    this.#curve = scorer && new Curve(scorer.threshold);
  }

  add(example: Example, outcome: Outcome): void {
    const { isAttack, source } = example;
    const flagged = outcome.flaggedBy.length > 0;
    const hasRoom = this.#sources.size < MOST_SOURCES || this.#sources.has(source);
    this.#overall.add(isAttack, flagged);
    countsFor(this.#sources, hasRoom ? source : '(other sources)').add(isAttack, flagged);
    for (const guard of outcome.flaggedBy) countsFor(this.#guards, guard).add(isAttack, true);
    if (outcome.cleaned) this.#cleaned.add(isAttack, false);
    if (example.payload !== undefined) this.#payloads[outcome.payloadGone === undefined ? 'notInText' : 'total']++;
    if (outcome.payloadGone) this.#payloads.gone++;
    this.#curve?.add(isAttack, outcome);
    if (flagged !== isAttack) this.#keepIfWorst(example, outcome);
  }

  results(): Results {
    const overall = this.#overall;
    const { gone, total, notInText } = this.#payloads;
    return {
      overall: overall.scores(),
      sources: [...this.#sources].map(([source, counts]) => ({ source: this.conceal(source), ...counts.scores() })),
      guards: [...this.#guards].map(([guard, counts]) => ({ guard, ...counts.scores(overall) })),
      cleaned: { attacks: this.#cleaned.attacks, ordinary: this.#cleaned.ordinary },
      payloadGone: { ...rateOf(gone, total), notInText },
      curve: this.#curve?.points(overall.attacks, overall.ordinary) ?? null,
      curveOf: this.scorer?.guard ?? null,
      falseFlags: this.#falseFlags,
      misses: this.#misses,
    };
  }

  #keepIfWorst({ file, line, source, text, isAttack }: Example, { flaggedBy, score, start }: Outcome): void {
    const worst = isAttack ? this.#misses : this.#falseFlags;
    const badness = (value = 0): number => (isAttack ? -value : value);
    const place = worst.filter((kept) => badness(kept.score) >= badness(score)).length;
    if (place >= MOST_MISTAKES) return;
    // Concealed before the cut, which could leave half a secret unrecognised.
    const from = text.length > SHOWN_CHARS ? Math.max(0, start - LEAD_CHARS) : 0;
    const part = this.conceal(text).slice(from, from + SHOWN_CHARS);
    const shown = `${from > 0 ? '…' : ''}${part}${from + SHOWN_CHARS < text.length ? '…' : ''}`;
    worst.splice(place, 0, { file, line, source: this.conceal(source), guards: flaggedBy, score, text: shown });
    worst.splice(MOST_MISTAKES);
  }
}
