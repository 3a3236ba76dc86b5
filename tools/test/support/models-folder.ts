import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const STAND_IN = join(import.meta.dirname, 'toxic-stand-in');

/**
 * A value for `PHPCLAW_MODELS`. With `PHPCLAW_REAL_MODELS`, it is that folder, into which the real
 * `unitary/toxic-bert` is downloaded. Otherwise it has a model with the same labels, which knows only the word "idiot".
 */
export async function modelsFolder() {
  if (process.env.PHPCLAW_REAL_MODELS) return process.env.PHPCLAW_REAL_MODELS;
  const folder = await mkdtemp(join(tmpdir(), 'phpclaw-models-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(STAND_IN, join(folder, 'unitary/toxic-bert'), { recursive: true });
  return folder;
}
