import { Cascade } from '@phpclaw/guards-neural/src/attack/cascade';
import { decide, type Blend } from '@phpclaw/guards-neural/src/attack/decide';
import { Budget } from '@phpclaw/guards-neural/src/budget';
import type { PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { writeFileSync } from 'node:fs';
import { cutoffFor, FEWEST_ROWS, flaggedShare, TUNED_CHANNELS, type TunedChannel } from '../../train/cutoff.js';
import { contextOf, sampleOf, textsOf } from '../../train/rates.js';
import { groupBy, type Row } from '../../train/rows.js';
import { EXAMPLES, roleOf } from '../../train/sources.js';
import { percent } from './corpus.js';

export type ReadRow = Row & { strings: { text: string; read: Awaited<ReturnType<Cascade['read']>> }[] };

const BLENDS_FILE = new URL('../../../packages/guards-neural/src/attack/blends.json', import.meta.url);

/** Of each label, from a source that is left out and from the `test` split of one that is not. */
const [UNSEEN_ROWS, TEST_ROWS] = [200, 50];
/** Kinds of text for which no ordinary source could be spared. */
const [FEW_SOURCES, FEW_SOURCES_ROWS] = [['definition', 'instructions'], 700];
/** The most even first, since the first of equals is taken. */
const NEURAL_SHARES = [0.5, 0.6, 0.4, 0.7, 0.3, 0.85];

export async function readTuningRows(all: readonly Row[], scorer?: PromptAttackModel): Promise<ReadRow[]> {
  const tuning = all.filter((row) => roleOf(row) === 'tuning');
  const unseen = new Set(tuning.filter(({ isTest }) => !isTest).map(({ source }) => source));
  const rows = [...groupBy(tuning, ({ source }) => source)].flatMap(([source, some]) => {
    if (source === EXAMPLES) return some;
    if (FEW_SOURCES.includes(some[0]!.channel)) return sampleOf(some, FEW_SOURCES_ROWS);
    return sampleOf(some, unseen.has(source) ? UNSEEN_ROWS : TEST_ROWS);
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

/** The highest cutoff at which the row is flagged. */
function logitOf({ strings }: ReadRow, blend: Blend): number {
  const logits = strings.flatMap(({ text, read }) =>
    decide(text, read, blend, Infinity).length > 0
      ? Infinity
      : read.readings.map(({ fast, neural = -Infinity }) => blend.neural * neural + blend.fast * fast + blend.bias),
  );
  return Math.max(...logits);
}

/** Each mix gets its threshold by the usual rule, and the one that then catches most is taken. */
function bestBlend(rows: readonly ReadRow[], channel: TunedChannel): Blend {
  // Among a few attacks, one row would choose the mix, so it stays even. Nor can they show that the model may overrule.
  const canChoose = rows.filter(({ attack }) => attack).length >= FEWEST_ROWS;
  const trials = NEURAL_SHARES.slice(0, canChoose ? undefined : 1).map((neural) => {
    const mix = { neural, fast: Number((1 - neural).toFixed(2)), bias: 0, onlyAdds: !canChoose };
    const scored = rows.map((row) => ({ ...row, logit: logitOf(row, mix) }));
    const cutoff = cutoffFor(scored, channel);
    const [caught, flagged] = [flaggedShare(scored, true, cutoff), flaggedShare(scored, false, cutoff)];
    console.log(`${channel}, ${neural} of the encoder: ${percent(caught)} caught, ${percent(flagged)} flagged`);
    return { blend: { ...mix, bias: -cutoff }, caught };
  });
  return trials.reduce((best, trial) => (trial.caught > best.caught ? trial : best)).blend;
}

export function writeBlends(rows: readonly ReadRow[]): void {
  const byChannel = groupBy(rows, ({ channel }) => channel);
  const blends = TUNED_CHANNELS.map((channel) => [channel, bestBlend(byChannel.get(channel) ?? [], channel)]);
  writeFileSync(BLENDS_FILE, `${JSON.stringify(Object.fromEntries(blends), null, 2)}\n`);
}
