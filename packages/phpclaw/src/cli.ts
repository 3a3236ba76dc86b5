#!/usr/bin/env node
import { escapeForTerminal } from './terminal/escape.js';
import { EXIT } from './terminal/exit-codes.js';

function fail(error: unknown): void {
  console.error(`phpclaw: ${escapeForTerminal(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = EXIT.failed;
}

// Node's own status for a crash is 1, which would read as "blocked", and lets a hook's call run.
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

async function main([command, agent = '-', ...rest]: string[]): Promise<void> {
  // An agent waits for a hook at every call, so that loads no other command.
  if (command === 'hook' && !agent.startsWith('-') && rest.length === 0)
    return (await import('./commands/hook.js')).hook(agent, {});
  return (await import('./program.js')).runProgram();
}

main(process.argv.slice(2)).catch(fail);
