import { SCRAMBLED } from '../concepts.js';
import { PHRASE_GAP } from '../rules.js';
import { MAX_TOKENS, type Sentence } from '../text/sentence.js';

/** The shifts and masks below split a feature into two halves of ten bits. */
export const FEATURE_BITS = 20;

/** Beyond this many concepts in a sentence, their triples are left out. */
const MOST_FOR_TRIPLES = 9;

/** The features of the sentence last given to `extractFeatures`. */
export const FEATURES = new Int32Array(MAX_TOKENS * 12 + 2048);

/** Fills `FEATURES` for a sentence of the text, and gives their number. */
export type FeatureReader = (sentence: Sentence, text: string) => number;

// A feature counts once in a sentence, so that repeating a word adds nothing.
const recent = new Int32Array(0x400);
const present = new Int32Array(32);
/** How many of them, at the front, depend on the words themselves. */
export const tally = { wordFeatures: 0 };
let serial = 0;
let count = 0;

export const featureOf = (kind: number, a: number, b: number): number => {
  const mixed = Math.imul(Math.imul(a ^ (a >>> 15), 0x85ebca6b) + b + Math.imul(kind, 0x27d4eb2f), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 12;
};

function add(kind: number, a: number, b: number): void {
  FEATURES[count++] = featureOf(kind, a, b);
}

/** Keeps the first of each feature among those from `from` on. */
function dropRepeats(from: number): void {
  const features = FEATURES;
  const seen = recent;
  const sentenceStamp = serial << 10;
  let kept = from;
  for (let index = from, end = count; index < end; index++) {
    const feature = features[index]!;
    const stamp = sentenceStamp | (feature >>> 10);
    features[kept] = feature;
    kept += Number(seen[feature & 0x3ff] !== stamp);
    seen[feature & 0x3ff] = stamp;
  }
  count = kept;
}

function addWords({ tokenCount, hashes, stems, inData }: Sentence): void {
  // Locals, since this is the hottest loop.
  const features = FEATURES;
  let size = 0;
  for (let token = 0, previous = 0; token < tokenCount; previous = stems[token++]!) {
    const stem = stems[token]!;
    features[size++] = featureOf(1, stem, 0);
    if (hashes[token] !== stem) features[size++] = featureOf(1, hashes[token]!, 0);
    features[size++] = featureOf(2, previous, stem);
    if (inData) features[size++] = featureOf(3, stem, Number(token === 0));
    if (token > 1) features[size++] = featureOf(10, stems[token - 2]!, stem);
  }
  count = size;
}

/** The words on either side of each lexicon entry. */
function addBeside({ hitCount, hitConcepts, hitFirst, hitLast, stems, tokenCount }: Sentence): void {
  for (let hit = 0; hit < hitCount; hit++) {
    add(4, hitConcepts[hit]!, hitFirst[hit]! > 0 ? stems[hitFirst[hit]! - 1]! : 0);
    add(5, hitConcepts[hit]!, hitLast[hit]! + 1 < tokenCount ? stems[hitLast[hit]! + 1]! : 0);
  }
}

/** What the lexicon found, which reads the same in every language. */
function addConcepts({ hitCount, hitConcepts, hitGaps, concepts, inData }: Sentence): void {
  for (let hit = 0; hit < hitCount; hit++) {
    const own = hitConcepts[hit]!;
    if (hit === 0) continue;
    const before = hitConcepts[hit - 1]!;
    // A word between two entries often changes their sense: "the earlier delivery instructions".
    if (hitGaps[hit]! > PHRASE_GAP) {
      add(11, before, own);
      continue;
    }
    add(6, before, own);
    add(7, before | own, 0);
    if (hit > 1 && hitGaps[hit - 1]! <= PHRASE_GAP) add(7, hitConcepts[hit - 2]! | before | own, 1);
  }

  let size = 0;
  for (let rest = concepts & ~SCRAMBLED; rest !== 0; rest &= rest - 1) present[size++] = rest & -rest;
  for (let i = 0; i < size; i++) {
    add(8, present[i]!, 0);
    if (inData) add(9, present[i]!, 0);
    for (let j = 0; j < i; j++) {
      add(8, present[i]! | present[j]!, 0);
      if (size <= MOST_FOR_TRIPLES) for (let k = 0; k < j; k++) add(8, present[i]! | present[j]! | present[k]!, 0);
    }
  }
}

/** Fills `FEATURES`, and gives their number. Training and scoring both go through here. */
export function extractFeatures(sentence: Sentence): number {
  if (++serial === 1 << 20) {
    recent.fill(0);
    serial = 1;
  }
  addWords(sentence);
  addBeside(sentence);
  dropRepeats(0);
  tally.wordFeatures = count;
  addConcepts(sentence);
  dropRepeats(tally.wordFeatures);
  return count;
}
