#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { GuardCatalogue } from '@phpclaw/core';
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
  // Standard output is the protocol's, whatever a plugin prints.
  globalThis.console = new console.Console(process.stderr);
  // The first-party guards are this package's own dependencies, so they are found from any working directory.
  await GuardCatalogue.boot({ cwd: fileURLToPath(new URL('..', import.meta.url)) });
  return runProxy(program.args as [string, ...string[]], await loadGuards(program.opts()));
}

try {
  process.exit(await main());
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : FAILED);
  log(error instanceof Error ? error.message : String(error));
  process.exit(FAILED);
}
