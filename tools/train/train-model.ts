import { MODEL_VERSION, type PromptAttackModel } from '@phpclaw/guards-prompt-attack/src/model/format';
import type { StoredHead } from '@phpclaw/guards-prompt-attack/src/model/head';
import type { HeadName } from '@phpclaw/guards-prompt-attack/src/model/windows';
import { bagsFor } from './bags.js';
import { fit, type Fitted } from './fit.js';
import type { Row } from './rows.js';

/** Only the largest weights are kept. */
const SIZES = { prompt: 50_000, document: 45_000, task: 12_000 };

/** Taken off the logit, so that the default threshold flags about 1% of ordinary text of a kind never seen. */
const MARGINS = { prompt: -0.1, document: 0.7, task: 0 };

function pack({ weights, bias }: Fitted, head: HeadName): StoredHead {
  const magnitudes = weights.filter(Boolean).map(Math.abs).sort().reverse();
  const scale = Number(((magnitudes[0] ?? 1) / 127).toPrecision(5));
  const smallest = Math.max(magnitudes[SIZES[head]] ?? 0, scale / 2);
  const bytes: number[] = [];
  let last = 0;
  weights.forEach((weight, feature) => {
    if (Math.abs(weight) <= smallest) return;
    for (; feature - last > 255; last += 255) bytes.push(255, 0);
    bytes.push(feature - last, Math.round(weight / scale) & 0xff);
    last = feature;
  });
  return { bias: bias - MARGINS[head], scale, weights: Buffer.from(bytes).toString('base64') };
}

export const trainHead = (rows: readonly Row[], head: HeadName, seed: number): StoredHead =>
  pack(fit(bagsFor(rows, head), head, seed), head);

export function trainModel(rows: readonly Row[], seed: number): PromptAttackModel {
  const [prompt, document, task] = [
    trainHead(rows, 'prompt', seed),
    trainHead(rows, 'document', seed),
    trainHead(rows, 'task', seed),
  ];
  return { version: MODEL_VERSION, prompt, document, task };
}
