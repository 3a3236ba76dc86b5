import { PromptAttackGuard, type PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { MODEL_VERSION } from '@phpclaw/guards-prompt-attack/src/model/format';
import type { Channel } from '@phpclaw/guards-prompt-attack/src/scorers/scorer';
import { stringsIn, type Row } from './rows.js';
import { trainingRows } from './sources.js';
import { trainHead } from './train-model.js';

const TITLES = { prompt: 'prompts', document: 'tool outputs', definition: 'tool definitions' };

function flags(guard: PromptAttackGuard, { text, channel, tool }: Row): boolean {
  if (channel !== 'definition')
    return guard.find(text, { stage: channel === 'prompt' ? 'input' : 'tool_output' }).length > 0;
  const toolDefinition = { name: '', ...tool, description: text };
  return stringsIn(toolDefinition).some((one) => guard.find(one, { stage: 'tool_output', toolDefinition }).length > 0);
}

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
  const rates = new Map<string, number[]>();
  for (const channel of Object.keys(TITLES) as Channel[]) {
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
      const guard = new PromptAttackGuard({ model });
      for (const [source, attack] of fold.flatMap((one) => [[one, true] as const, [one, false] as const])) {
        const rows = ofChannel.filter((row) => row.source === source && row.attack === attack);
        if (rows.length === 0) continue;
        const kind = `${TITLES[channel]}, ${attack ? 'caught' : 'wrongly flagged'}`;
        const rate = (100 * rows.filter((row) => flags(guard, row)).length) / rows.length;
        rates.set(kind, [...(rates.get(kind) ?? []), rate]);
        console.log(`${source}: ${kind} ${rate.toFixed(1)}% of ${rows.length}`);
      }
    }
  }
  for (const [kind, some] of rates)
    console.log(`Mean for ${kind}: ${(some.reduce((a, b) => a + b) / some.length).toFixed(2)}%`);
}
