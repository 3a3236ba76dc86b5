import { MODEL_VERSION, type CurrentModel } from '@phpclaw/guards-prompt-attack/src/model/format';
import type { StoredHead } from '@phpclaw/guards-prompt-attack/src/model/head';
import type { HeadName } from '@phpclaw/guards-prompt-attack/src/model/windows';
import { pack } from '@phpclaw/guards-prompt-attack/src/training/pack';
import { seededRandom } from '@phpclaw/guards-prompt-attack/src/training/random';
import { bagsFor } from './bags.js';
import { disguised } from './disguises.js';
import { fit } from './fit.js';
import type { Row } from './rows.js';
import { EXAMPLES } from './sources.js';

export function trainModel(given: readonly Row[], seed: number): CurrentModel {
  const random = seededRandom(seed);
  const examples = given.filter(({ source }) => source === EXAMPLES);
  const rows = [...given, ...examples.map((row) => disguised(row, random))];

  function trainHead(head: HeadName): StoredHead {
    const { weights, bias } = fit(bagsFor(rows, head), head, seed);
    return pack(weights, bias);
  }

  return {
    version: MODEL_VERSION,
    prompt: trainHead('prompt'),
    document: trainHead('document'),
    task: trainHead('task'),
    definition: trainHead('definition'),
    instructions: trainHead('instructions'),
    reply: trainHead('reply'),
  };
}
