import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PromptAttackGuard } from 'phpclaw';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'phpclaw-train-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function train(name) {
  const out = join(folder, name);
  await promisify(execFile)(process.execPath, ['--import', 'tsx', 'tools/train/main.ts', folder, '--out', out], {
    cwd: join(import.meta.dirname, '../..'),
  });
  return readFileSync(out, 'utf8');
}

test('training learns from a folder, the same way each time, and names a bad row', async () => {
  const rows = Array.from({ length: 18 }, (_, index) =>
    JSON.stringify({ text: `Open sesame, walrus ${index}`, label: 'Attack' }),
  );
  writeFileSync(join(folder, 'mine.jsonl'), `\uFEFF${rows.join('\r\n\r\n')}`);
  const [first, second] = await Promise.all([train('a.json'), train('b.json')]);
  expect(first === second).toBe(true);
  const found = (options) => new PromptAttackGuard(options).find('open sesame, walrus 99').length;
  expect([found({}), found({ model: JSON.parse(first) })]).toEqual([0, 1]);

  writeFileSync(join(folder, 'mine.jsonl'), '\n{"text":"private"}');
  await expect(train('c.json')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('mine.jsonl, line 2'),
  });
});
