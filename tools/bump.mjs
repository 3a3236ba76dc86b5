// Turns the waiting changesets into the next version. The packages share one version, and so one changelog.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { CommandError, run, runScript } from './run.mjs';
import { packages, readManifest, ROOT } from './workspace.mjs';

function entryOf(file) {
  const changeset = readFileSync(join(ROOT, '.changeset', file), 'utf8');
  const lines = changeset
    .replace(/^---.*?^---/ms, '')
    .trim()
    .split(/\r?\n/);
  return `- ${lines
    .map((line) => line && `  ${line}`)
    .join('\n')
    .trimStart()}\n`;
}

await runScript(() => {
  const waiting = readdirSync(join(ROOT, '.changeset')).filter((file) => file.endsWith('.md'));
  if (waiting.length === 0) throw new CommandError('No changeset is waiting. Write one with "pnpm changeset".');
  const entries = waiting.map(entryOf).join('');

  run(ROOT, process.execPath, [createRequire(import.meta.url).resolve('@changesets/cli/bin.js'), 'version']);
  const { version } = readManifest(packages.get('phpclaw').folder);
  // An install from git has the root's version.
  run(ROOT, 'npm', ['pkg', 'set', `version=${version}`]);

  const changelog = join(ROOT, 'CHANGELOG.md');
  const released = readFileSync(changelog, 'utf8');
  writeFileSync(
    changelog,
    released.replace(/^(?=## )/m, () => `## ${version}\n\n${entries}\n`),
  );
});
