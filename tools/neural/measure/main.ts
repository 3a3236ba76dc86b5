import type { PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Row } from '../../train/rows.js';
import { readExamples, readPublicRows } from '../../train/sources.js';
import { measureAttacks } from './attacks.js';
import { isReported } from './corpus.js';
import { measureCost } from './cost.js';
import { measureNames } from './names.js';
import { measureShortMessages } from './short-messages.js';
import { measureTopics, writeBackground } from './topics.js';
import { readTuningRows, writeBlends } from './tune.js';

const [command = '', corpora = '', work = fileURLToPath(new URL('../.work', import.meta.url))] = process.argv.slice(2);

const attackRows = (): Row[] => [...readPublicRows(corpora, work), ...readExamples()];
/** The fast scorer that saw neither the tuning nor the reported sources. */
const twin = (): PromptAttackModel =>
  JSON.parse(readFileSync(join(work, 'left-out.json'), 'utf8')) as PromptAttackModel;

async function reportNames(): Promise<void> {
  await measureNames(corpora, isReported);
  await measureShortMessages('test', corpora);
}

async function tuneNames(): Promise<void> {
  await measureNames(corpora, (row) => row.split === 'test' && !isReported(row));
  await measureShortMessages('tuning');
}

const COMMANDS = new Map<string, () => unknown>([
  ['attacks', () => measureAttacks(attackRows(), twin())],
  ['names', reportNames],
  ['topics', () => measureTopics(corpora, 'reported')],
  ['cost', () => measureCost(corpora)],
  ['tune-attacks', async () => writeBlends(await readTuningRows(attackRows(), twin()))],
  ['tune-names', tuneNames],
  ['tune-topics', () => measureTopics(corpora, 'tuning')],
  ['topic-background', () => writeBackground(corpora)],
]);

if (corpora && COMMANDS.has(command)) await COMMANDS.get(command)!();
else {
  console.error(`Usage: tsx tools/neural/measure/main.ts ${[...COMMANDS.keys()].join('|')} CORPORA [WORK]`);
  process.exitCode = 2;
}
