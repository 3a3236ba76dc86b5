// Prints examples from the public sources that are kept for tuning, as JSON Lines.
import { seededRandom } from '@phpclaw/guards-prompt-attack/src/training/random';
import { shuffled } from '../../train/chance.js';
import { groupBy } from '../../train/rows.js';
import { readCorpora, roleOf, trainingRows } from '../../train/sources.js';
import { exampleOf } from './example.js';

const ROWS_PER_LABEL = 200;

const random = seededRandom(1);
const rows = readCorpora(process.argv[2] ?? '');
const trainedOn = new Set(trainingRows(rows).map(({ source }) => source));
const leftOut = rows.filter((row) => roleOf(row) === 'tuning' && !trainedOn.has(row.source));

for (const group of groupBy(leftOut, ({ source, attack }) => `${source} ${attack}`).values()) {
  for (const row of shuffled(group, random).slice(0, ROWS_PER_LABEL)) {
    const example = exampleOf(row, random);
    if (example) console.log(JSON.stringify(example));
  }
}
