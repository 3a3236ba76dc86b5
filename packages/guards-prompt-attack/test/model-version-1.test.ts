import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { PromptAttackGuard } from '@phpclaw/guards-prompt-attack';
import { expect, test } from 'vitest';
import { LEXICONS } from '../src/lexicon/index.js';

// The first release trained this model and gave these findings. Neither file may be written again.
const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
const model = fixture('model-version-1');

test.each(fixture('scores-version-1'))('keeps its findings at $stage, $threshold: $text', (row) => {
  const { text, stage, threshold, findings } = row;
  expect(new PromptAttackGuard({ model, threshold }).find(text, { stage })).toEqual(
    findings.map((finding) => ({ ...finding, score: expect.closeTo(finding.score, 10) })),
  );
});

test('the lexicon that its weights depend on is as released', () => {
  expect(createHash('sha256').update(JSON.stringify(LEXICONS)).digest('hex').slice(0, 16)).toBe('72eee859b590eadc');
});
