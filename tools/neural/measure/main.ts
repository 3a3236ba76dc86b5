import type { PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { readFileSync } from 'node:fs';
import { measureAttacks } from './attacks.js';
import { isReported } from './corpus.js';
import { measureCost } from './cost.js';
import { measureNames } from './names.js';
import { printBlends, readTuningRows } from './tune.js';

const [command = '', corpora = '', scorerFile] = process.argv.slice(2);
const scorer = scorerFile ? (JSON.parse(readFileSync(scorerFile, 'utf8')) as PromptAttackModel) : undefined;

const COMMANDS = new Map([
  ['attacks', () => measureAttacks(corpora, scorer)],
  ['names', () => measureNames(corpora, isReported)],
  ['cost', () => measureCost(corpora)],
  ['tune-attacks', async () => printBlends(await readTuningRows(corpora, scorer))],
  ['tune-names', () => measureNames(corpora, (row) => row.split === 'test' && !isReported(row))],
]);

if (corpora && COMMANDS.has(command)) await COMMANDS.get(command)!();
else {
  console.error(`Usage: tsx tools/neural/measure/main.ts ${[...COMMANDS.keys()].join('|')} CORPORA [SCORER]`);
  process.exitCode = 2;
}
