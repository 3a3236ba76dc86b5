import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const root = join(import.meta.dirname, '../..');
const manifests = readdirSync(join(root, 'packages')).map((name) => `packages/${name}/package.json`);
const versionsIn = (folder) => manifests.map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')).version);

test('changeset version moves every package to one new version', () => {
  const copy = mkdtempSync(join(tmpdir(), 'phpclaw-release-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const file of ['.changeset', 'package.json', 'pnpm-workspace.yaml', 'tools/package.json', ...manifests])
    cpSync(join(root, file), join(copy, file), { recursive: true });
  writeFileSync(join(copy, '.changeset/trial.md'), "---\n'@phpclaw/otel': patch\n---\n\nA trial.\n");

  execFileSync(process.execPath, [join(root, 'node_modules/@changesets/cli/bin.js'), 'version'], { cwd: copy });

  const versions = new Set(versionsIn(copy));
  expect(versions.size).toBe(1);
  // A peer range that the new version left would make changesets jump to 1.0.0.
  if (versionsIn(root)[0] === '0.0.0') expect([...versions]).toEqual(['0.1.0']);
  expect(versionsIn(root)).not.toContain([...versions][0]);
}, 60_000);
