import { PromptAttackGuard } from '@phpclaw/guards-prompt-attack';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readDependencies } from './dependencies.js';
import { readMargins, tuneMargins, withMargins, writeMargins } from './margins.js';
import { printRates } from './rates.js';
import type { Row } from './rows.js';
import { bucketOf, readExamples, readSources, roleOf, rowsOfEverySource, trainingRows } from './sources.js';
import { readTemplates } from './templates.js';
import { trainModel } from './train-model.js';

const USAGE =
  'Usage: npm run train -- FOLDER… [--out FILE] [--left-out tuning|reported] [--tune] [--examples PERCENT] [--seed N]';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      'left-out': { type: 'string' },
      tune: { type: 'boolean' },
      examples: { type: 'string', default: '100' },
      seed: { type: 'string', default: '1' },
    },
  });
  const { out, tune, 'left-out': measured } = values;
  const [seed, percent] = [Number(values.seed), Number(values.examples)];
  const hasTask = measured === undefined ? out !== undefined : ['tuning', 'reported'].includes(measured);
  if (positionals.length === 0 || !hasTask || !Number.isInteger(seed) || !(percent >= 0)) throw new Error(USAGE);

  const isWanted = (row: Row): boolean =>
    roleOf(row) !== 'training' || bucketOf(`curve ${row.family ?? row.text}`, 100) < percent;
  const all = [
    ...readSources(positionals),
    ...readExamples().filter(isWanted),
    ...readTemplates(),
    ...readDependencies(),
  ];
  const rows = measured || tune ? trainingRows(all) : rowsOfEverySource(all);
  const untuned = trainModel(rows, seed);
  const tuning = all.filter((row) => roleOf(row) === 'tuning');
  if (tune) writeMargins(tuneMargins(untuned, tuning));
  const model = withMargins(untuned, readMargins());
  console.log(`Trained on ${rows.length} rows.`);
  if (out) {
    writeFileSync(out, `${JSON.stringify(model)}\n`);
    console.log(`Wrote ${resolve(out)}`);
  }

  const guard = new PromptAttackGuard({ model });
  const unseen = all.filter((row) => roleOf(row) === measured);
  await printRates(unseen, (text, context) => guard.find(text, context));
}

try {
  await main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
