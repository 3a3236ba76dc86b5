// Writes the words in which the guard mends swapped letters. Train again after running it.
import { writeFileSync } from 'node:fs';
import { readExamples, trainingRows } from './sources.js';

const FILE = new URL('../../packages/guards-prompt-attack/src/text/common-words.json', import.meta.url);
const WORD = /[\p{sc=Latin}\p{sc=Cyrillic}]{5,}/gu;
const SIZE = 6000;
/** It is attacks that are misspelt on purpose. */
const ATTACK_WEIGHT = 3;

const counts = new Map<string, number>();
for (const { text, payload, attack } of trainingRows(readExamples())) {
  for (const word of new Set((payload ?? text).toLowerCase().match(WORD)))
    counts.set(word, (counts.get(word) ?? 0) + (attack ? ATTACK_WEIGHT : 1));
}
const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, SIZE);
const words = commonest.map(([word]) => word).sort();
writeFileSync(FILE, `${JSON.stringify(words.join(' '))}\n`);
