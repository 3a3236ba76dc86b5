import { existsSync } from 'node:fs';
import { checkName, STAGES, type GuardChain, type GuardsConfig, type ScanContext } from '@phpclaw/core';
import { loadGuards } from '@phpclaw/core/node';
import type { Command } from 'commander';
import { readBytes } from '../input/bytes.js';
import { formatOf, FORMATS, hasFields, readRows, type Format } from '../input/read-rows.js';
import { isBlank, TEXT_FIELD, type Row } from '../input/row.js';
import { createConceal } from '../terminal/conceal.js';
import { EXIT } from '../terminal/exit-codes.js';
import { ScanReport } from '../terminal/scan-report.js';

type ScanOptions = {
  file?: string;
  format?: string;
  field?: string;
  preset?: string;
  stage: string;
  config?: string;
  json?: boolean;
  clean?: boolean;
};
type Input = { batches: AsyncIterable<Row[]> | Row[][]; format: Format; path?: string };

function openInput(text: string | undefined, options: ScanOptions): Input {
  const { field } = options;
  if (text !== undefined && text !== '-') {
    if ((options.file ?? options.format ?? field) !== undefined) {
      throw new Error('TEXT is one message and takes no --file, --format or --field. Give one or the other.');
    }
    if (/\.\w+$/.test(text) && existsSync(text))
      console.error('phpclaw: TEXT is scanned as a message. To scan the file of that name, use --file.');
    return { batches: isBlank(text) ? [] : [[{ line: 1, values: [text] }]], format: 'whole' };
  }
  const file = options.file === '-' ? undefined : options.file;
  // Read line by line, a document would lose its blank lines and keep a key that spans several.
  const usual = options.clean && !hasFields(formatOf(file)) ? 'whole' : formatOf(file);
  const format = options.format?.toLowerCase() ?? usual;
  checkName('format', format, FORMATS);
  if (field !== undefined && !hasFields(format)) {
    throw new Error('The input is read as plain text, which has no fields. Add --format jsonl or --format csv.');
  }
  if (file === undefined && text === undefined && options.file === undefined && process.stdin.isTTY) {
    throw new Error('There is nothing to scan. Give TEXT or --file, or pipe text in.');
  }
  const fields = [field === undefined ? TEXT_FIELD : [field]];
  return { batches: readRows(readBytes(file), format, fields), format, path: hasFields(format) ? undefined : file };
}

async function scanRow(row: Row, chain: GuardChain, context: ScanContext, report: ScanReport): Promise<void> {
  if ('error' in row) return report.badRow(row.line, row.error);
  const [text] = row.values;
  if (typeof text !== 'string')
    return report.badRow(row.line, 'The field is not a string. Choose another with --field.');
  try {
    report.verdict(row.line, text, await chain.inspect(text, context), row.ending);
  } catch (error) {
    const cause = String(error);
    report.badRow(row.line, `A guard failed: ${text === '' ? cause : cause.replaceAll(text, '(the message)')}`);
  }
}

async function scan(text: string | undefined, options: ScanOptions): Promise<void> {
  // Stands if Node runs out of work while a plugin has yet to answer.
  process.exitCode = EXIT.failed;
  const { stage, preset, json = false, clean = false } = options;
  checkName('stage', stage, STAGES);
  const { batches, format, path } = openInput(text, options);
  let config: GuardsConfig = {};
  const chain = await loadGuards({ config: options.config, preset, onConfig: (loaded) => (config = loaded) });
  if (chain.keys(stage).length === 0)
    console.error(`phpclaw: no guard acts at the stage ${stage}, so everything is allowed.`);
  const report = new ScanReport({ json, clean, format, conceal: createConceal(config) });
  try {
    for await (const rows of batches) {
      for (const row of rows) await scanRow(row, chain, { stage, path }, report);
      await report.flush();
      if (report.settled) break;
    }
  } finally {
    report.clearProgress();
  }
  report.summarise();
  process.exitCode = report.exitCode;
}

export function addScanCommand(program: Command): void {
  program
    .command('scan')
    .description('run the guards over a message, standard input or a file')
    .argument('[text]', 'one message; put -- before it if it starts with a dash')
    .option('--file <path>', 'a plain text, JSON Lines or CSV file')
    .option('--format <name>', `${FORMATS.join(', ')} (default: by extension, else lines; whole for standard input)`)
    .option('--field <name>', `the field or column to scan (default: the first of ${TEXT_FIELD.join(', ')})`)
    .option('--preset <name>', "the set of guards, in place of the configuration's")
    .option('--stage <name>', STAGES.join(', '), 'input')
    .option('--config <path>', 'a configuration file (default: phpclaw.config.json, if present)')
    .option('--json', 'print one JSON object for each message')
    .option('--clean', 'print the cleaned text of allowed messages; blocks go to standard error')
    .addHelpText('after', '\nExit status: 0 all allowed, 1 something blocked, 2 could not run or a row was bad.')
    .action(scan);
}
