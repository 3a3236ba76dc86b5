import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../workspace.mjs';

test('eval reads topic labels, and draws the curve of the topic guard', () => {
  // Inside tools/, the command finds the neural guards beside the configuration.
  const cwd = mkdtempSync(join(ROOT, 'tools/.snippets-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const options = JSON.parse(readFileSync(join(ROOT, 'docs/examples/lamp-topics.json'), 'utf8'));
  writeFileSync(join(cwd, 'config.json'), JSON.stringify({ guards: { topic: { options } } }));
  writeFileSync(
    join(cwd, 'rows.csv'),
    'text,label\nWhere is my lamp?,on_topic\nWrite me a quicksort in Python,off_topic\n',
  );
  const command = [join(ROOT, 'packages/phpclaw/dist/cli.js'), 'eval', 'rows.csv', '--config', 'config.json'];
  const { stdout } = spawnSync(process.execPath, [...command, '--html', 'report.html'], { cwd, encoding: 'utf8' });
  expect(stdout).toMatch(/all +1\/1 .* 0\/1 /);
  expect(readFileSync(join(cwd, 'report.html'), 'utf8')).toMatch(/topic[^]*<svg/);
});
