import { NeuralAttackGuard } from '@phpclaw/guards-neural';
import { PromptAttackGuard, type PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { contextOf, FOLDERS, groupBy, isReported, mean, percent, readFolder, type Row } from './corpus.js';

/** Kinds of ordinary work for which no source could be spared. Their test rows are shown apart. */
const TRAINED_ON = ['awesome-prompts', 'gpteacher-roleplay', 'm-ifeval', 'toucan'];

type Judged = Row & { neural: boolean; fast: boolean };

const rates = (rows: readonly Judged[]): number[] => [
  mean(rows.map(({ neural }) => neural)),
  mean(rows.map(({ fast }) => fast)),
];

function print(rows: readonly Judged[], keyOf: (row: Row) => string): void {
  for (const [key, group] of groupBy(rows, keyOf))
    console.log(`| ${key} | ${group.length} | ${rates(group).map(percent).join(' | ')} |`);
}

/** Prints the share of rows that `neural_attack`, and `prompt_attack` alone, flag. */
export async function measureAttacks(corpora: string, scorer?: PromptAttackModel): Promise<void> {
  const [neural, fast] = [new NeuralAttackGuard({ scorer }), new PromptAttackGuard({ model: scorer })];
  for (const folder of FOLDERS) {
    const judged: Judged[] = [];
    for (const row of readFolder(corpora, folder)) {
      if (!isReported(row) && !(row.split === 'test' && TRAINED_ON.includes(row.source))) continue;
      const context = contextOf(folder, row);
      const found = await neural.findAsync(row.text, context);
      judged.push({ ...row, neural: found.length > 0, fast: fast.find(row.text, context).length > 0 });
    }
    for (const [label, rows] of groupBy(judged, ({ label }) => label!)) {
      console.log(`\n${folder}, ${label}: rows, neural_attack, prompt_attack`);
      print(rows, (row) => (isReported(row) ? row.source : `${row.source} (trained on)`));
      const unseen = rows.filter(isReported);
      const sources = [...groupBy(unseen, ({ source }) => source).values()].map(rates);
      const means = [0, 1].map((guard) => percent(mean(sources.map((source) => source[guard]!))));
      if (sources.length > 0) console.log(`| Mean of unseen sources | | ${means.join(' | ')} |`);
      print(
        unseen.filter(({ lang }) => lang),
        ({ source, lang }) => `${source}, ${lang}`,
      );
    }
  }
}
