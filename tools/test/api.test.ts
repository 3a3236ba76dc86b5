import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apiReport } from './api-report.js';

const root = join(import.meta.dirname, '../..');

// Every export is a promise to users. After a change that you mean, run: pnpm unit api --update
test.each(readdirSync(join(root, 'packages')))('the public API of %s is as reported', async (name) => {
  const report = apiReport(join(root, 'packages', name, 'dist'));
  // The bundler numbers two declarations that have one name.
  expect(report).not.toMatch(/\w\$\d/);
  await expect(report).toMatchFileSnapshot(join(root, 'tools/api', `${name}.txt`));
});

test('the docs list every error code in the source', () => {
  const sources = readdirSync(join(root, 'packages')).flatMap((name) => {
    const folder = join(root, 'packages', name, 'src');
    return readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
  });
  const codes = new Set(
    [...sources.join('').matchAll(/(?:\bcode(?::| =| \?\?) |pastLimit\()'([a-z_]+)'/g)].map(([, code]) => code),
  );
  const listed = [...readFileSync(join(root, 'docs/errors.md'), 'utf8').matchAll(/^\| `([a-z_]+)` \|/gm)].map(
    ([, code]) => code,
  );
  expect([...codes].sort()).toEqual(listed.sort());
});
