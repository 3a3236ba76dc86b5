import { SCRAMBLED } from '../concepts.js';
import { PHRASE_GAP } from '../rules.js';
import { MAX_TOKENS, type Sentence } from '../text/sentence.js';

export const FEATURE_BITS = 20;

/** Beyond this many concepts in a sentence, their triples are left out. */
const MOST_FOR_TRIPLES = 9;
const RECENT_BITS = 10;

/** The features of the sentence last given to `extractFeatures`. */
export const FEATURES = new Int32Array(MAX_TOKENS * 12 + 1024);

// A feature counts once in a sentence, so that repeating a word adds nothing.
const recent = new Int32Array(1 << RECENT_BITS);
const present = new Int32Array(32);
/** How many of them, at the front, depend on the words themselves. */
export const tally = { wordFeatures: 0 };
let serial = 0;
let count = 0;

function add(kind: number, a: number, b: number): void {
  const mixed = Math.imul(Math.imul(a ^ (a >>> 15), 0x85ebca6b) + b + Math.imul(kind, 0x27d4eb2f), 0x9e3779b1);
  const feature = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - FEATURE_BITS);
  const slot = feature & ((1 << RECENT_BITS) - 1);
  const stamp = (serial << (FEATURE_BITS - RECENT_BITS)) | (feature >>> RECENT_BITS);
  if (recent[slot] === stamp) return;
  recent[slot] = stamp;
  FEATURES[count++] = feature;
}

function addWords({ tokenCount, hashes, stems, inData }: Sentence): void {
  for (let token = 0, previous = 0; token < tokenCount; previous = stems[token++]!) {
    add(1, stems[token]!, 0);
    if (hashes[token] !== stems[token]) add(1, hashes[token]!, 0);
    add(2, previous, stems[token]!);
    if (inData) add(3, stems[token]!, Number(token === 0));
    if (token > 1) add(10, stems[token - 2]!, stems[token]!);
  }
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
  count = 0;
  addWords(sentence);
  addBeside(sentence);
  tally.wordFeatures = count;
  addConcepts(sentence);
  return count;
}
