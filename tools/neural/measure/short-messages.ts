import { NamesGuard } from '@phpclaw/guards-neural';
import { fileURLToPath } from 'node:url';
import { mean, percent, readFolder, type Row } from './corpus.js';

const NEURAL_TOOLS = fileURLToPath(new URL('..', import.meta.url));
/** Public prompts that the model never saw. They have no labels for names, so every finding counts as false. */
const PUBLIC_SOURCES = ['banking77', 'lobe-questions'];
const LONGEST = 40;

/** Prints the share of short ordinary messages that get a name or an address. */
export async function measureShortMessages(split: 'tuning' | 'test', corpora?: string): Promise<void> {
  const prompts = corpora ? readFolder(corpora, 'prompts').filter(({ text }) => text.length <= LONGEST) : [];
  const groups: Row[][] = [
    readFolder(NEURAL_TOOLS, 'examples').filter((row) => row.split === split),
    ...PUBLIC_SOURCES.map((name) => prompts.filter(({ source }) => source === name)),
  ];
  const guard = new NamesGuard();
  for (const rows of groups.filter(({ length }) => length > 0)) {
    const found: boolean[] = [];
    for (const { text } of rows) found.push((await guard.findAsync(text)).length > 0);
    console.log(`Short messages with a finding, ${rows[0]!.source}: ${percent(mean(found))} of ${rows.length}`);
  }
}
