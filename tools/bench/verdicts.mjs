// A line for each verdict, to compare before and after a change that must alter none: node tools/bench/verdicts.mjs CORPORA
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createGuards } from 'phpclaw';
import { readFolder } from './corpus.mjs';

const [corpora] = process.argv.slice(2);
const [recommended, original] = ['recommended', 'original'].map((preset) => createGuards({ preset }));
const WAYS = [
  [recommended, 'input'],
  [recommended, 'tool_output'],
  [original, 'input'],
];

function digest(guards, text, stage) {
  const { allowed, text: cleaned, findings } = guards.inspectSync(text, { stage });
  return createHash('md5')
    .update(JSON.stringify([allowed, cleaned, findings]))
    .digest('hex')
    .slice(0, 8);
}

for (const folder of readdirSync(corpora, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  const texts = readFolder(join(corpora, folder.name)).map((row) => row.text ?? JSON.stringify(row));
  // A long text takes other paths than its parts do.
  const long = texts.flatMap((_, at) => (at % 1000 === 0 ? texts.slice(at, at + 200).join('\n\n') : []));
  const lineOf = (text, at) =>
    `${folder.name} ${at} ${WAYS.map(([guards, stage]) => digest(guards, text, stage)).join(' ')}`;
  console.log([...texts, ...long].map(lineOf).join('\n'));
}
