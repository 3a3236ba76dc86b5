import { existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ConfigError } from '@phpclaw/core';
import { declaredGuards, discoverGuards } from '@phpclaw/core/node';
import type { Command } from 'commander';
import { escapeForTerminal } from '../terminal/escape.js';
import { catalogueSource, GENERATED_HEADER } from './catalogue-source.js';
import { skippedLines } from './skipped-lines.js';

function checkTarget(file: string): void {
  if (!/\.m?[jt]s$/i.test(file)) {
    throw new ConfigError(`Cannot write an ES module to ${file}. Choose a name that ends in .js, .mjs, .ts or .mts.`);
  }
  if (!existsSync(file)) return;
  // Anywhere in the file: a formatter or a licence tool may have put something above it.
  if (statSync(file).isFile() && readFileSync(file, 'utf8').includes(GENERATED_HEADER)) return;
  throw new ConfigError(`${file} exists and this command did not write it. Choose another name, or remove it.`);
}

async function discover({ write: file, load }: { write: string; load?: boolean }): Promise<void> {
  checkTarget(file);
  const { application, guards, skipped } = await (load ? discoverGuards() : declaredGuards());
  if (!application) {
    throw new ConfigError('There is no package.json in or above this folder. Run the command in your application.');
  }
  const corePackage = ['@phpclaw/core', 'phpclaw'].find((name) => application.dependencies.includes(name));
  if (!corePackage) {
    throw new ConfigError(
      `The application in ${application.directory} does not depend on phpClaw. Run "npm install phpclaw" or "npm install @phpclaw/core".`,
    );
  }

  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, catalogueSource(guards, corePackage, realpathSync(dirname(file))));
  for (const line of skippedLines(skipped)) console.error(line);
  console.log(`Wrote ${guards.length} ${guards.length === 1 ? 'guard' : 'guards'} to ${escapeForTerminal(file)}.`);
}

export function addDiscoverCommand(program: Command): void {
  program
    .command('discover')
    .description('write the installed guards as static imports, for bundlers')
    .requiredOption('--write <file>', 'the JavaScript or TypeScript module to write')
    .option('--load', 'import each plugin, which runs its code, and leave out those that do not work')
    .action(discover);
}
