import type { Command } from 'commander';
import { pipeline } from 'node:stream/promises';
import { eraseCaller } from '../store/erase.js';
import { eventLines, markLines } from '../store/exports.js';
import { resetLoginSecret } from '../store/logins.js';
import { dataOption, withDatabase, type DataFlag } from './location.js';

async function print(lines: AsyncIterable<string>): Promise<void> {
  try {
    await pipeline(lines, process.stdout);
  } catch (error) {
    // A reader such as `head` has seen enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

export function addDataCommands(program: Command): void {
  program
    .command('export')
    .description('print the events as JSON Lines')
    .option('--marks', 'print the marked decisions instead, as rows for "phpclaw eval" and "phpclaw train"')
    .option('--project <name>', 'only this project')
    .addOption(dataOption())
    .action((flags: DataFlag & { marks?: boolean; project?: string }) =>
      withDatabase(flags, (db) => print((flags.marks ? markLines : eventLines)(db, flags.project))),
    );

  program
    .command('delete-caller <id>')
    .description("delete one caller's events and runs, in every project")
    .addOption(dataOption())
    .action((caller: string, flags: DataFlag) =>
      withDatabase(flags, async (db) => console.log(`Events deleted: ${await eraseCaller(db, caller)}.`)),
    );

  program
    .command('reset-login')
    .description('make and print a new login secret, and end every session')
    .addOption(dataOption())
    .action((flags: DataFlag) => withDatabase(flags, async (db) => console.log(await resetLoginSecret(db))));
}
