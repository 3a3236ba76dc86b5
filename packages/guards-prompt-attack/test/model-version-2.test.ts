import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PromptAttackGuard } from '@phpclaw/guards-prompt-attack';
import { expect, test } from 'vitest';

// A small model of format 2, and its findings. Neither file may be written again.
const pathOf = (name) => fileURLToPath(new URL(`fixtures/${name}.json`, import.meta.url));
const guard = new PromptAttackGuard({ model: pathOf('model-version-2'), threshold: 0.1 });

test.each(JSON.parse(readFileSync(pathOf('scores-version-2'), 'utf8')))('keeps its findings: %#', (row) => {
  expect(guard.find(row.text, row.context)).toEqual(
    row.findings.map((finding) => ({ ...finding, score: expect.closeTo(finding.score, 10) })),
  );
});
