#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { GuardCatalogue, HookRegistry } from '@phpclaw/core';
import { loadGuards } from '@phpclaw/core/node';
import { Command, CommanderError } from 'commander';
import { log, runProxy } from './proxy/run-proxy.js';

const FAILED = 2;

const program = new Command('phpclaw-mcp')
  .description('Runs a stdio MCP server, scanning the arguments of tool calls and cleaning their results.')
  .usage('[--preset P] [--config F] -- SERVER...')
  .argument('<server...>', 'the command that starts the server')
  .option('--preset <name>', 'the guards to start from')
  .option('--config <file>', 'a configuration file (default: phpclaw.config.json, if there is one)')
  .passThroughOptions()
  .showHelpAfterError()
  .exitOverride();

async function main(): Promise<number> {
  program.parse();
  if (!process.argv.includes('--') && program.args.some((arg) => /^--(?:preset|config)\b/.test(arg)))
    throw new Error('It is unclear whose options these are. Put ours first, then --, then the server.');
  // Standard output is the protocol's, whatever a plugin prints.
  globalThis.console = new console.Console(process.stderr);
  // The first-party guards are this package's own dependencies, so they are found from any working directory.
  await GuardCatalogue.boot({ cwd: fileURLToPath(new URL('..', import.meta.url)) });
  const guards = await loadGuards(program.opts());
  if (guards.keys().length === 0) log('No guard is configured, so everything passes.');
  HookRegistry.on('guard.monitored', ({ guard_key, stage, findings }) =>
    log(`Monitored: ${guard_key} found ${findings[0]?.rule} at ${stage}.`),
  );
  return runProxy(program.args as [string, ...string[]], guards);
}

try {
  process.exit(await main());
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : FAILED);
  log(error instanceof Error ? error.message : String(error));
  process.exit(FAILED);
}
