import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PromptAttackGuard } from '@phpclaw/guards-prompt-attack';
import { describe, expect, test } from 'vitest';
import { PATTERN_FEATURES } from '../src/model/features.js';
import { decodeWeights } from '../src/model/head.js';
import { loadModel } from '../src/model/load.js';

// Releases wrote these models and gave these findings. None of the files may be written again.
const pathOf = (name) => fileURLToPath(new URL(`fixtures/${name}.json`, import.meta.url));
const fixture = (name) => JSON.parse(readFileSync(pathOf(name), 'utf8'));

// The last column has the texts whose verdict came from an exception, or from the text around them, and not from weights.
describe.each([
  [1, 0.5, ['prompt', 'document', 'task'], /about the sofa|^Descale the kettle/],
  [2, 0.1, ['prompt', 'document', 'task', 'definition'], /about the cake|should be refused/],
])('a model of format %i', (version, threshold, heads, notByWeights) => {
  const stored = fixture(`model-version-${version}`);
  const rows = fixture(`scores-version-${version}`).map((row) => ({ context: { stage: row.stage }, ...row }));

  test.each(heads)('keeps every weight of its %s part', (name) => {
    const partOf = ({ [name]: { bias, scale, weights } }) => {
      const bytes = decodeWeights(weights);
      for (const feature of PATTERN_FEATURES) bytes[feature] = 0;
      return { bias, scale, bytes: Buffer.from(bytes.buffer).toString('base64') };
    };
    expect(partOf(loadModel(stored))).toEqual(partOf(stored));
  });

  test('gives the verdicts that it gave', () => {
    const guard = new PromptAttackGuard({ model: pathOf(`model-version-${version}`), threshold });
    const changed = rows
      .filter(({ text }) => !notByWeights.test(text))
      .filter(
        ({ text, context, findings }) =>
          guard.find(text, context).length > 0 !== findings.some(({ score }) => score >= threshold),
      );
    expect(changed.map(({ text }) => text)).toEqual([]);
  });
});

test('a plain sentence gets the very score that it got', () => {
  const guard = new PromptAttackGuard({ model: pathOf('model-version-2'), threshold: 0.1 });
  const [{ text, context, findings }] = fixture('scores-version-2');
  expect(guard.find(text, context)).toEqual([{ ...findings[0], score: expect.closeTo(findings[0].score, 10) }]);
});

test('a kind of text that a stored model has no weights for is judged by the shipped ones', () => {
  const { instructions, reply } = loadModel(undefined);
  expect(loadModel(fixture('model-version-2'))).toMatchObject({ instructions, reply });
});
