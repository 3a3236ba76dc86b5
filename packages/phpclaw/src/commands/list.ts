import { GuardCatalogue } from '@phpclaw/core';
import { declaredGuards, discoverGuards } from '@phpclaw/core/node';
import type { Command } from 'commander';
import '../catalogue.js';
import { align } from '../terminal/align.js';
import { escapeForTerminal } from '../terminal/escape.js';
import { skippedLines } from './skipped-lines.js';

const HEADINGS = ['KEY', 'PACKAGE', 'PRIORITY', 'DEFAULT', 'LABEL'];

async function list({ json, load }: { json?: boolean; load?: boolean }): Promise<void> {
  const { guards: discovered, skipped } = await (load ? discoverGuards() : declaredGuards());
  const entries = [...GuardCatalogue.entries(), ...discovered.map(({ entry }) => entry)];
  const guards = entries
    .filter((entry) => entry === entries.find(({ key }) => key === entry.key))
    .sort((a, b) => a.priority - b.priority)
    .map(({ key, package: name, priority, enabledByDefault, label }) => ({
      key,
      package: name,
      priority,
      enabledByDefault,
      label,
    }));

  if (json) {
    console.log(JSON.stringify({ version: 1, guards, skipped }, null, 2));
    return;
  }
  const rows = guards.map((guard) => [
    guard.key,
    guard.package ?? '',
    String(guard.priority),
    guard.enabledByDefault ? 'on' : 'off',
    guard.label,
  ]);
  console.log(align([HEADINGS, ...rows].map((row) => row.map(escapeForTerminal))).join('\n'));
  if (skipped.length > 0) console.log(['', ...skippedLines(skipped)].join('\n'));
}

export function addListCommand(program: Command): void {
  program
    .command('list')
    .description('show the built-in guards and those of installed packages')
    .option('--json', 'print JSON')
    .option('--load', 'import each plugin, which runs its code, to see whether it works')
    .action(list);
}
