import type { Command } from 'commander';
import { pipeline } from 'node:stream/promises';
import { ConfigError } from 'phpclaw';
import { eraseCaller } from '../store/erase.js';
import { eventLines } from '../store/exports.js';
import { listProjects } from '../store/keys.js';
import { LEFT_OUT, markLines, readMarks } from '../store/marks.js';
import type { Database } from '../store/schema.js';
import { EVERYTHING } from '../store/scope.js';
import { dataOption, withDatabase, type DataFlag } from './location.js';

type ExportFlags = DataFlag & { marks?: boolean; project?: string };

async function print(lines: AsyncIterable<string> | Iterable<string>): Promise<void> {
  try {
    await pipeline(lines, process.stdout);
  } catch (error) {
    // A reader such as `head` has seen enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

async function exportData(db: Database, { marks: onlyMarks, project }: ExportFlags): Promise<void> {
  if (project !== undefined && !(await listProjects(db)).some(({ name }) => name === project))
    throw new ConfigError('There is no such project. Run "phpclaw-console key list" to see them.');
  if (!onlyMarks) return print(eventLines(db, project));
  const marks = await readMarks(db, { limits: EVERYTHING, project });
  for (const [name, words] of Object.entries(LEFT_OUT) as [keyof typeof LEFT_OUT, string][]) {
    if (marks.leftOut[name].length > 0) console.error(`Marks left out, ${words}: ${marks.leftOut[name].length}.`);
  }
  return print(markLines(marks));
}

export function addDataCommands(program: Command): void {
  program
    .command('export')
    .description('print the events as JSON Lines')
    .option('--marks', 'print the marked decisions instead, as rows for "phpclaw eval" and "phpclaw train"')
    .option('--project <name>', 'only this project')
    .addOption(dataOption())
    .action((flags: ExportFlags) => withDatabase(flags, (db) => exportData(db, flags)));

  program
    .command('delete-caller <id>')
    .description("delete one caller's events and runs, in every project and tenant")
    .option('--tenant <name>', 'only in this tenant')
    .addOption(dataOption())
    .action((caller: string, { tenant, data }: DataFlag & { tenant?: string }) => {
      const limits = tenant === undefined ? EVERYTHING : { tenants: [tenant] };
      return withDatabase({ data }, async (db) =>
        console.log(`Events deleted: ${await eraseCaller(db, caller, limits)}.`),
      );
    });
}
