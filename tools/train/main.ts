import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readDependencies } from './dependencies.js';
import { reportLeftOut } from './left-out.js';
import { judgeRows, printRates } from './rates.js';
import { readRows, type Row } from './rows.js';
import { REPORTED, trainingRows } from './sources.js';
import { readTemplates } from './templates.js';
import { trainModel } from './train-model.js';

const USAGE =
  'Usage: npm run train -- FOLDER… (--out FILE [--without-reported] | --left-out [--only tuning|reported]) [--seed N]';

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      'left-out': { type: 'boolean' },
      'without-reported': { type: 'boolean' },
      only: { type: 'string' },
      seed: { type: 'string', default: '1' },
    },
  });
  const seed = Number(values.seed);
  if (positionals.length === 0 || !Number.isInteger(seed) || !(values.out ?? values['left-out']))
    throw new Error(USAGE);
  if (values.only !== undefined && values.only !== 'tuning' && values.only !== 'reported') throw new Error(USAGE);
  const given = readRows(positionals);
  const always = [
    ...readRows([fileURLToPath(new URL('examples', import.meta.url))]),
    ...readTemplates(),
    ...readDependencies(),
  ];
  const isJudged = ({ source }: Row): boolean =>
    !values.only || REPORTED.includes(source) === (values.only === 'reported');
  if (!values.out) return reportLeftOut(given.filter(isJudged), [...given, ...always], seed);

  const leaving = values['without-reported'] ? REPORTED : [];
  const rows = trainingRows(given, leaving);
  const model = trainModel([...rows, ...always], seed);
  writeFileSync(values.out, `${JSON.stringify(model)}\n`);
  console.log(
    `Trained on ${rows.length} of your rows and ${always.length} of the project's. Wrote ${resolve(values.out)}`,
  );
  const unseen = given.filter(({ source }) => leaving.includes(source));
  printRates(judgeRows(unseen, model));
}

try {
  main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
