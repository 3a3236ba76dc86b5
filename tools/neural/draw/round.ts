// Prints the examples for one round of the encoder's training, as JSON Lines.
import { seededRandom } from '@phpclaw/guards-prompt-attack/src/training/random';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shuffled } from '../../train/chance.js';
import { readDependencies } from '../../train/dependencies.js';
import { groupBy, type Row } from '../../train/rows.js';
import { bucketOf, readExamples, readPublicRows, rowsNotForTuning, trainingRows } from '../../train/sources.js';
import { readTemplates } from '../../train/templates.js';
import { exampleOf, lengthOf, type Example } from './example.js';
import { POOLS } from './pools.js';
import { Variations } from './variations.js';

const [corpora = '', work = '', seed, characters, sources] = process.argv.slice(2);
const countsFile = join(work, 'drawn.json');
const random = seededRandom(Number(seed));
const rows = (sources === 'with-reported' ? rowsNotForTuning : trainingRows)([
  ...readExamples(),
  ...readTemplates(),
  ...readDependencies(),
  ...readPublicRows(corpora, work),
]);
const variations = new Variations(rows, random);

/** How often earlier rounds drew each family of rows. */
const counts = (existsSync(countsFile) ? JSON.parse(readFileSync(countsFile, 'utf8')) : {}) as Record<string, number>;
const keyOf = ({ family, text }: Row): string => family ?? String(bucketOf(text, 2 ** 32));

/** Whole families, the least drawn first, up to a number of characters. None is drawn twice. */
function draw(source: readonly Row[], wanted: number): Example[][] {
  const families = shuffled([...groupBy(source, keyOf)], random).sort(
    ([a], [b]) => (counts[a] ?? 0) - (counts[b] ?? 0),
  );
  const drawn: Example[][] = [];
  let room = wanted;
  for (const [key, family] of families) {
    if (room <= 0) break;
    const examples = family.flatMap((row) => exampleOf(variations.of(row), random) ?? []);
    room -= examples.reduce((sum, example) => sum + lengthOf(example), 0);
    counts[key] = (counts[key] ?? 0) + 1;
    drawn.push(examples);
  }
  return drawn;
}

const pooled = groupBy(rows, (row) => String(POOLS.findIndex(({ holds }) => holds(row))));
const allShares = POOLS.reduce((sum, { share }, index) => sum + (pooled.has(String(index)) ? share : 0), 0);
const families = POOLS.flatMap(({ share }, index) => {
  const sources = [...groupBy(pooled.get(String(index)) ?? [], ({ source }) => source).values()];
  const roots = sources.reduce((sum, { length }) => sum + Math.sqrt(length), 0);
  const wanted = (Number(characters) * share) / allShares;
  return sources.flatMap((source) => draw(source, (wanted * Math.sqrt(source.length)) / roots));
});

for (const example of shuffled(families, random).flat()) console.log(JSON.stringify(example));
writeFileSync(countsFile, JSON.stringify(counts));
