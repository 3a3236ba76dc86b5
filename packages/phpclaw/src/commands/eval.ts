import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { checkName, STAGES, type GuardsConfig } from '@phpclaw/core';
import { loadGuards } from '@phpclaw/core/node';
import type { Command } from 'commander';
import { isOfOtherStage, listFiles, readExamples, type Example } from '../eval/examples.js';
import { htmlReport } from '../eval/html-report.js';
import { Judge, SCORERS } from '../eval/judge.js';
import { Tally, type Report } from '../eval/tally.js';
import { textReport } from '../eval/text-report.js';
import { TEXT_FIELD } from '../input/row.js';
import { createConceal } from '../terminal/conceal.js';
import { escapeForTerminal } from '../terminal/escape.js';
import { EXIT } from '../terminal/exit-codes.js';

type EvalOptions = {
  field?: string;
  split?: string;
  preset?: string;
  config?: string;
  stage: string;
  curve?: string;
  json?: boolean;
  html?: string;
};

/** Gives the reason if the row could not be judged. */
async function count(example: Example, judge: Judge, tally: Tally): Promise<string | undefined> {
  try {
    tally.add(example, await judge.judge(example));
    return undefined;
  } catch (error) {
    return `A guard failed: ${example.text ? String(error).replaceAll(example.text, '(the message)') : String(error)}`;
  }
}

async function measure(files: string[], options: EvalOptions): Promise<Report> {
  const { stage, preset } = options;
  checkName('stage', stage, STAGES);
  let config: GuardsConfig = {};
  const chain = await loadGuards({ config: options.config, preset, onConfig: (loaded) => (config = loaded) });
  // A rate limit judges no text, and would flag every row past its limit.
  config = { ...config, guards: { ...config.guards, rate_limit: false } };
  const keys = chain.keys(stage).filter((key) => key !== 'rate_limit');
  if (keys.length === 0) console.error(`phpclaw: no guard acts at the stage ${stage}, so nothing is flagged.`);
  const { curve } = options;
  if (curve !== undefined)
    checkName(
      'guard for --curve',
      curve,
      SCORERS.filter((key) => keys.includes(key)),
    );
  const judge = new Judge(config, stage, curve === undefined ? SCORERS : [curve]);
  const tally = new Tally(keys, judge.scorer, createConceal(config));
  let [badRows, ofOtherStages] = [0, 0];
  for (const file of files) {
    for await (const row of readExamples(file, options)) {
      if (!('error' in row) && isOfOtherStage(row, stage)) ofOtherStages++;
      const error = 'error' in row ? row.error : await count(row, judge, tally);
      if (error === undefined) continue;
      badRows++;
      console.error(escapeForTerminal(`${file}:${row.line}: ${error}`));
    }
  }
  if (ofOtherStages > 0)
    console.error(
      `phpclaw: rows that name another stage (${ofOtherStages}) were scored as ${stage}. Score them apart, with --stage.`,
    );
  return { version: 1, preset: config.preset!, stage, badRows, ...tally.results() };
}

async function evaluate(paths: string[], options: EvalOptions): Promise<void> {
  // Stands if Node runs out of work while a plugin has yet to answer.
  process.exitCode = EXIT.failed;
  const { html, split } = options;
  const files = await listFiles(paths);
  if (
    html !== undefined &&
    (/\.(jsonl?|ndjson|[ct]sv)$/i.test(html) || files.some((file) => resolve(file) === resolve(html)))
  ) {
    throw new Error(
      `--html would write over ${html}, which looks like data. Name the report, as in --html report.html.`,
    );
  }
  const report = await measure(files, options);
  if (report.sources.length === 0) {
    throw new Error(
      `There are no rows to score. Check the files${split === undefined ? '' : `, and that a row's split is "${split}"`}.`,
    );
  }
  console.log(options.json ? JSON.stringify(report).replace(/[\u007F-\uFFFF]/g, escapeForJson) : textReport(report));
  if (html !== undefined) {
    await writeFile(html, htmlReport(report)).catch((error: NodeJS.ErrnoException) => {
      throw new Error(`Cannot write ${html} (${error.code}). Check that its folder exists and is writable.`);
    });
  }
  if (report.badRows === 0) process.exitCode = 0;
}

const escapeForJson = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

export function addEvalCommand(program: Command): void {
  program
    .command('eval')
    .description('score a configuration on labelled rows')
    .argument('<files...>', 'JSON Lines or CSV files, or folders of them')
    .option('--field <name>', `the field or column with the text (default: the first of ${TEXT_FIELD.join(', ')})`)
    .option('--split <name>', 'score only the rows with this split')
    .option('--preset <name>', "the set of guards, in place of the configuration's")
    .option('--stage <name>', STAGES.join(', '), 'input')
    .option('--config <path>', 'a configuration file (default: phpclaw.config.json, if present)')
    .option('--curve <guard>', `whose threshold to draw (default: the first of ${SCORERS.join(', ')} that acts)`)
    .option('--json', 'print the report as one JSON object')
    .option('--html <path>', 'also write the report as a self-contained page')
    .addHelpText('after', '\nExit status: 0 scored, 2 could not run, a row was bad or there were no rows.')
    .action(evaluate);
}
