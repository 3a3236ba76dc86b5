import type { PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { MODEL_VERSION } from '@phpclaw/guards-prompt-attack/src/model/format';
import { judgeRows, printRates, type Judged } from './rates.js';
import type { Row } from './rows.js';
import { trainingRows } from './sources.js';
import { trainHead } from './train-model.js';

/** Each source of attacks leaves alone, and takes a share of the ordinary sources with it to save training runs. */
function foldsOf(rows: readonly Row[]): string[][] {
  const sources = [...new Set(rows.map(({ source }) => source))];
  const attacking = sources.filter((source) => rows.some((row) => row.source === source && row.attack));
  const ordinary = sources.filter((source) => !attacking.includes(source));
  if (rows[0]?.channel !== 'prompt' || attacking.length === 0) return sources.map((source) => [source]);
  return attacking.map((source, fold) => [source, ...ordinary.filter((_, at) => at % attacking.length === fold)]);
}

/** Trains without each of `judged`'s sources in turn, and prints how that model does on all of the source's rows. */
export function reportLeftOut(judged: readonly Row[], all: readonly Row[], seed: number): void {
  const results: Judged[][] = [];
  for (const channel of new Set(judged.map((row) => row.channel))) {
    const ofChannel = judged.filter((row) => row.channel === channel);
    for (const fold of foldsOf(ofChannel)) {
      const head = trainHead(trainingRows(all, fold), channel, seed);
      // One head decides whether a source's rows are flagged, so it stands in for the others.
      const model: PromptAttackModel = {
        version: MODEL_VERSION,
        prompt: head,
        document: head,
        task: head,
        definition: head,
      };
      results.push(
        judgeRows(
          ofChannel.filter(({ source }) => fold.includes(source)),
          model,
        ),
      );
    }
  }
  printRates(results.flat());
}
