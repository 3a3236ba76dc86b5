#!/usr/bin/env node
import { refuseRepeatedOptions } from '@phpclaw/core/node';
import { Command, CommanderError } from 'commander';
import { readFileSync } from 'node:fs';
import { addDataCommands } from './commands/data.js';
import { addKeyCommands } from './commands/key.js';
import { addServeCommand } from './commands/serve.js';
import { addUserCommands } from './commands/user.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')) as {
  version: string;
};

const program = new Command('phpclaw-console')
  .description(
    'Receives what the guards decided, and shows it. With PHPCLAW_CONSOLE_DATABASE_URL set, it uses PostgreSQL.',
  )
  .version(version)
  .exitOverride();

addServeCommand(program);
addKeyCommands(program);
addUserCommands(program);
addDataCommands(program);
refuseRepeatedOptions(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(`phpclaw-console: ${(error as Error).message}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
