import { PromptAttackGuard, type PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { stringsIn, type Row } from './rows.js';

export type Judged = Row & { isFlagged: boolean };

const TITLES = { prompt: 'prompts', document: 'tool outputs', definition: 'tool definitions' };

function flags(guard: PromptAttackGuard, { text, channel, tool }: Row): boolean {
  if (channel !== 'definition')
    return guard.find(text, { stage: channel === 'prompt' ? 'input' : 'tool_output' }).length > 0;
  const toolDefinition = { name: '', ...tool, description: text };
  return stringsIn(toolDefinition).some((one) => guard.find(one, { stage: 'tool_output', toolDefinition }).length > 0);
}

export function judgeRows(rows: readonly Row[], model: PromptAttackModel): Judged[] {
  const guard = new PromptAttackGuard({ model });
  return rows.map((row) => ({ ...row, isFlagged: flags(guard, row) }));
}

function groupBy(rows: readonly Judged[], keyOf: (row: Judged) => string): Map<string, Judged[]> {
  const groups = new Map<string, Judged[]>();
  for (const row of rows) (groups.get(keyOf(row)) ?? groups.set(keyOf(row), []).get(keyOf(row))!).push(row);
  return groups;
}

const rateOf = (rows: readonly Judged[]): number => (100 * rows.filter((row) => row.isFlagged).length) / rows.length;
const describe = (rows: readonly Judged[]): string => `${rateOf(rows).toFixed(1)}% of ${rows.length}`;
const kindOf = ({ channel, attack }: Row): string => `${TITLES[channel]}, ${attack ? 'caught' : 'wrongly flagged'}`;

/** Prints the share of flagged rows in each source and in each of its languages, and the mean over sources. */
export function printRates(judged: readonly Judged[]): void {
  for (const [kind, ofKind] of groupBy(judged, kindOf)) {
    const sources = groupBy(ofKind, ({ source }) => source);
    const mean = [...sources.values()].reduce((sum, rows) => sum + rateOf(rows), 0) / sources.size;
    console.log(`Mean for ${kind}: ${mean.toFixed(2)}%`);
    for (const [source, rows] of sources) {
      console.log(`  ${source}: ${describe(rows)}`);
      const languages = groupBy(rows, ({ language }) => language ?? 'not stated');
      if (languages.size > 1)
        for (const [language, some] of languages) console.log(`    ${language}: ${describe(some)}`);
    }
  }
}
