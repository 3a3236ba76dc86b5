import { PromptAttackGuard } from '@phpclaw/guards-prompt-attack';
import type { CurrentModel } from '@phpclaw/guards-prompt-attack/src/model/format';
import { readFileSync, writeFileSync } from 'node:fs';
import { cutoffFor, TUNED_CHANNELS, type Scored, type TunedChannel } from './cutoff.js';
import { contextOf, textsOf } from './rates.js';
import type { Row } from './rows.js';

/** What is taken off each kind's logit, so that the default threshold is the tuned one. */
export type Margins = Record<TunedChannel, number>;

const FILE = new URL('margins.json', import.meta.url);
const LOWEST_SCORE = 0.05;

export const readMargins = (): Margins => JSON.parse(readFileSync(FILE, 'utf8')) as Margins;
export const writeMargins = (margins: Margins): void => writeFileSync(FILE, `${JSON.stringify(margins, null, 2)}\n`);

export function scoreRows(model: CurrentModel, rows: readonly Row[]): (Row & Scored)[] {
  const guard = new PromptAttackGuard({ model, threshold: LOWEST_SCORE });
  return rows.map((row) => {
    const found = textsOf(row).flatMap((text) => guard.find(text, contextOf(row)));
    const highest = Math.max(LOWEST_SCORE, ...found.map(({ score = 1 }) => score));
    return { ...row, logit: Math.log(highest / (1 - highest)) };
  });
}

export function tuneMargins(model: CurrentModel, tuning: readonly Row[]): Margins {
  const scored = scoreRows(model, tuning);
  const marginOf = (kind: TunedChannel): number =>
    cutoffFor(
      scored.filter(({ channel }) => channel === kind),
      kind,
    );
  return Object.fromEntries(TUNED_CHANNELS.map((kind) => [kind, marginOf(kind)])) as Margins;
}

export function withMargins(model: CurrentModel, margins: Margins): CurrentModel {
  const heads = TUNED_CHANNELS.map((kind) => {
    const bias = Number((model[kind].bias - margins[kind]).toFixed(2));
    return [kind, { ...model[kind], bias }] as const;
  });
  return { ...model, ...Object.fromEntries(heads) };
}
