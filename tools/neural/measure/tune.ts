import { Cascade } from '@phpclaw/guards-neural/src/attack/cascade';
import { decide, type Blend } from '@phpclaw/guards-neural/src/attack/decide';
import { Budget } from '@phpclaw/guards-neural/src/budget';
import type { PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { contextOf, sampleOf, textsOf } from '../../train/rates.js';
import { groupBy, type Row } from '../../train/rows.js';
import { EXAMPLES, readCorpora, readExamples, roleOf } from '../../train/sources.js';
import { mean, percent } from './corpus.js';

export type ReadRow = Row & { strings: { text: string; read: Awaited<ReturnType<Cascade['read']>> }[] };

/** Of each label, from a source that is left out and from the `test` split of one that is not. */
const [UNSEEN_ROWS, TEST_ROWS] = [120, 30];
/** Kinds of text for which no ordinary source could be spared. */
const FEW_SOURCES = ['definition', 'instructions'];
const NEURAL_SHARES = [0, 0.3, 0.5, 0.6, 0.7, 0.85, 1];
const BIASES = Array.from({ length: 81 }, (_, index) => (20 - index) / 10);

export async function readTuningRows(corpora: string, scorer?: PromptAttackModel): Promise<ReadRow[]> {
  const tuning = [...readCorpora(corpora), ...readExamples()].filter((row) => roleOf(row) === 'tuning');
  const unseen = new Set(tuning.filter(({ isTest }) => !isTest).map(({ source }) => source));
  const rows = [...groupBy(tuning, ({ source }) => source)].flatMap(([source, some]) => {
    if (source === EXAMPLES) return some;
    return sampleOf(some, FEW_SOURCES.includes(some[0]!.channel) ? 300 : unseen.has(source) ? UNSEEN_ROWS : TEST_ROWS);
  });
  const cascade = new Cascade(new Budget({ key: 'neural_attack', name: 'tuning' }, 20_000, 'warn'), undefined, scorer);
  const read: ReadRow[] = [];
  for (const row of rows) {
    const strings = [];
    for (const text of textsOf(row)) strings.push({ text, read: await cascade.read(text, contextOf(row)) });
    read.push({ ...row, strings });
  }
  return read;
}

export const isFlagged = ({ strings }: ReadRow, blend: Blend): boolean =>
  strings.some(({ text, read }) => decide(text, read, blend, 0).length > 0);

function meanOverSources(rows: readonly ReadRow[], blend: Blend): number {
  const sources = [...groupBy(rows, ({ source }) => source).values()];
  return mean(sources.map((some) => mean(some.map((row) => isFlagged(row, blend)))));
}

/** Prints, for several ways to weigh the two stages, the highest bias at which few enough ordinary rows are flagged. */
export function printBlends(rows: readonly ReadRow[]): void {
  for (const [channel, ofChannel] of groupBy(rows, ({ channel }) => channel)) {
    const mostFlagged = channel === 'instructions' ? 0.005 : 0.01;
    const part = (attack: boolean, isOurs: boolean): ReadRow[] =>
      ofChannel.filter((row) => row.attack === attack && (row.source === EXAMPLES) === isOurs);
    console.log(`${channel}: neural share, bias; caught and flagged of public sources, then of our examples`);
    for (const neural of NEURAL_SHARES) {
      const blends = BIASES.map((bias) => ({ neural, fast: 1 - neural, bias }));
      const blend = blends.find((one) => meanOverSources(part(false, false), one) <= mostFlagged);
      if (!blend) continue;
      const parts = [part(true, false), part(false, false), part(true, true), part(false, true)];
      const rates = parts.map((some) => (some.length > 0 ? percent(meanOverSources(some, blend)) : 'none'));
      console.log(`  ${neural}, ${blend.bias}; ${rates.join(', ')}`);
    }
  }
}
