import { readFile, writeFile } from 'node:fs/promises';
import { checkName, STAGES, type GuardsConfig } from '@phpclaw/core';
import { loadGuards } from '@phpclaw/core/node';
import { PromptAttackGuard, type PromptAttackOptions } from '@phpclaw/guards-prompt-attack';
import { adaptModel } from '@phpclaw/guards-prompt-attack/node';
import type { Command } from 'commander';
import { isOfOtherStage, listFiles, readExamples, type Example } from '../eval/examples.js';
import { TEXT_FIELD } from '../input/row.js';
import { escapeForTerminal } from '../terminal/escape.js';
import { EXIT } from '../terminal/exit-codes.js';
import { accuracyOf, comparisonLines, type Comparison } from '../train/comparison.js';
import { holdOut } from '../train/hold-out.js';

type TrainOptions = {
  out: string;
  field?: string;
  split?: string;
  stage: string;
  config?: string;
  from?: string;
  json?: boolean;
};

const FEWEST_ROWS = 10;
/** All rows are kept in memory, as about 15 bytes for each character. */
const MOST_CHARACTERS = 20_000_000;

async function readAll(paths: string[], options: TrainOptions): Promise<Example[]> {
  const examples: Example[] = [];
  let [badRows, characters] = [0, 0];
  for (const file of await listFiles(paths)) {
    for await (const row of readExamples(file, options)) {
      if ('error' in row) {
        badRows++;
        console.error(escapeForTerminal(`${file}:${row.line}: ${row.error}`));
      } else if ((characters += row.text.length) > MOST_CHARACTERS)
        throw new Error('The rows hold over 20 million characters. Train on a sample of them.');
      else examples.push(row);
    }
  }
  if (badRows > 0) throw new Error('No model was written, because of the rows above. Mend or remove them.');
  const wanted = examples.filter((example) => !isOfOtherStage(example, options.stage));
  if (wanted.length < examples.length)
    console.error(
      `phpclaw: rows that name another stage (${examples.length - wanted.length}) were left out. Train on them with --stage.`,
    );
  return wanted;
}

/** The configured threshold and allowed phrases count on both sides. Its model does not: it may have seen these rows. */
async function configuredOptions(file: string | undefined): Promise<PromptAttackOptions> {
  let config: GuardsConfig = {};
  await loadGuards({ config: file, onConfig: (loaded) => (config = loaded) });
  const settings = config.guards?.prompt_attack;
  return { ...(typeof settings === 'object' ? settings.options : {}), model: undefined };
}

async function checkTarget(path: string): Promise<void> {
  const present = await readFile(path, 'utf8').catch(() => '');
  if (present !== '' && !/^\s*\{\s*"version":\s*\d+,\s*"prompt":/.test(present))
    throw new Error(`--out would write over ${path}, which is not a model. Choose another name.`);
}

async function train(paths: string[], options: TrainOptions): Promise<void> {
  const { stage, out, from } = options;
  checkName('stage', stage, STAGES);
  await checkTarget(out);
  const settings = await configuredOptions(options.config);
  const before = new PromptAttackGuard({ ...settings, model: from });
  const examples = await readAll(paths, options);
  const { training, heldOut } = holdOut(examples);
  if (examples.length < FEWEST_ROWS || heldOut.length === 0)
    throw new Error(
      `Training needs at least ${FEWEST_ROWS} different rows, and found too few among ${examples.length}. Rows that differ only in case, signs or numbers count as one. A few hundred work best.`,
    );

  const model = adaptModel(training, { stage, model: from });
  const after = new PromptAttackGuard({ ...settings, model });
  const isFlaggedByRule = ({ text, isAttack }: Example): boolean =>
    !isAttack && after.find(text, { stage }).some(({ rule }) => rule === 'role_marker');
  const comparison: Comparison = {
    version: 1,
    stage,
    model: out,
    trainedOn: training.length,
    heldOut: heldOut.length,
    before: accuracyOf(before, heldOut, stage),
    after: accuracyOf(after, heldOut, stage),
    flaggedByRules: examples.filter(isFlaggedByRule).map(({ file, line }) => ({ file, line })),
  };
  await writeFile(out, `${JSON.stringify(model)}\n`).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot write ${out} (${error.code}). Check that its folder exists and is writable.`);
  });
  console.log(
    options.json ? JSON.stringify(comparison) : comparisonLines(comparison).map(escapeForTerminal).join('\n'),
  );
}

export function addTrainCommand(program: Command): void {
  program
    .command('train')
    .description('adapt the prompt_attack model to labelled rows')
    .argument('<files...>', 'JSON Lines or CSV files, or folders of them')
    .option('--out <path>', 'the model file to write', 'phpclaw.model.json')
    .option('--field <name>', `the field or column with the text (default: the first of ${TEXT_FIELD.join(', ')})`)
    .option('--split <name>', 'use only the rows with this split')
    .option('--stage <name>', STAGES.join(', '), 'input')
    .option('--from <path>', 'a model to start from (default: the shipped one)')
    .option('--config <path>', 'a configuration file (default: phpclaw.config.json, if present)')
    .option('--json', 'print the report as one JSON object')
    .addHelpText('after', `\nExit status: 0 the model was written, ${EXIT.failed} it was not.`)
    .action(train);
}
