#!/usr/bin/env node
import { refuseRepeatedOptions } from '@phpclaw/core/node';
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import './catalogue.js';
import { addCreateGuardCommand } from './commands/create-guard.js';
import { addDiscoverCommand } from './commands/discover.js';
import { addEvalCommand } from './commands/eval.js';
import { addListCommand } from './commands/list.js';
import { addScanCommand } from './commands/scan.js';
import { addTrainCommand } from './commands/train.js';
import { escapeForTerminal } from './terminal/escape.js';
import { EXIT } from './terminal/exit-codes.js';

function fail(error: unknown): void {
  console.error(`phpclaw: ${escapeForTerminal(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = EXIT.failed;
}

// Node's own status for a crash is 1, which would read as "blocked".
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

const program = new Command('phpclaw')
  .description('Guards between untrusted text and a language model')
  .version(version)
  .configureOutput({ outputError: (text, write) => write(text.split('\n').map(escapeForTerminal).join('\n')) })
  .showHelpAfterError('Add --help for usage.')
  .exitOverride();
addScanCommand(program);
addEvalCommand(program);
addTrainCommand(program);
addListCommand(program);
addDiscoverCommand(program);
addCreateGuardCommand(program);
refuseRepeatedOptions(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.failed;
  else fail(error);
});
