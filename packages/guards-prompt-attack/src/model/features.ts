import { SCRAMBLED } from '../concepts.js';
import { patternIn, PHRASE_GAP, type Pattern } from '../patterns.js';
import type { Clause, Sentence } from '../text/sentence.js';
import { featureOf, KINDS, type FeatureList } from './feature-list.js';

/** Beyond this many concepts in a clause, their triples are left out. */
const MOST_FOR_TRIPLES = 9;

/** Those of any pattern. Each has as many again of its own, so that the many features of the words do not drown it. */
export const PATTERN_FEATURES = [0, 1, 2, 3].map((copy) => featureOf(KINDS.pattern, 0, copy));

const { word: WORD, wordPair: WORD_PAIR, wordInData: WORD_IN_DATA, wordsOneApart: WORDS_ONE_APART } = KINDS;

const lowestBit = (bits: number): number => bits & -bits;
const withoutLowestBit = (bits: number): number => bits & (bits - 1);

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest = withoutLowestBit(rest)) count++;
  return count;
}

function addWords(list: FeatureList, { hashes, stems, inData }: Sentence, { firstToken, endToken }: Clause): void {
  // It writes to the buffer itself, since this is the hottest loop.
  const { features } = list;
  let { count } = list;
  let previous = 0;
  for (let token = firstToken; token < endToken; token++) {
    const stem = stems[token]!;
    features[count++] = featureOf(WORD, stem, 0);
    if (hashes[token] !== stem) features[count++] = featureOf(WORD, hashes[token]!, 0);
    features[count++] = featureOf(WORD_PAIR, previous, stem);
    if (inData) features[count++] = featureOf(WORD_IN_DATA, stem, Number(token === firstToken));
    if (token > firstToken + 1) features[count++] = featureOf(WORDS_ONE_APART, stems[token - 2]!, stem);
    previous = stem;
  }
  list.count = count;
}

function addWordsBesideHits(list: FeatureList, sentence: Sentence, clause: Clause): void {
  const { hitConcepts, hitFirst, hitLast, stems } = sentence;
  for (let hit = clause.firstHit; hit < clause.endHit; hit++) {
    const before = hitFirst[hit]! - 1;
    const after = hitLast[hit]! + 1;
    list.add(KINDS.wordBeforeHit, hitConcepts[hit]!, before >= clause.firstToken ? stems[before]! : 0);
    list.add(KINDS.wordAfterHit, hitConcepts[hit]!, after < clause.endToken ? stems[after]! : 0);
  }
}

/** How a hit follows the one or two before it, back to `firstHit`. */
function addSequence(list: FeatureList, { hitConcepts, hitGaps }: Sentence, hit: number, firstHit: number): void {
  const own = hitConcepts[hit]!;
  const before = hitConcepts[hit - 1]!;
  // A word between two entries often changes their sense: "the earlier delivery instructions".
  if (hitGaps[hit]! > PHRASE_GAP) return list.add(KINDS.distantHitPair, before, own);
  list.add(KINDS.hitPair, before, own);
  list.add(KINDS.phrase, before | own, 0);
  const isThirdOfPhrase = hit > firstHit + 1 && hitGaps[hit - 1]! <= PHRASE_GAP;
  if (isThirdOfPhrase) list.add(KINDS.phrase, hitConcepts[hit - 2]! | before | own, 1);
}

/** The concepts alone, in pairs and in triples, wherever they stand. */
function addConceptSets(list: FeatureList, concepts: number, inData: boolean): void {
  const hasTriples = countBits(concepts) <= MOST_FOR_TRIPLES;
  for (let first = concepts; first !== 0; first = withoutLowestBit(first)) {
    list.add(KINDS.concepts, lowestBit(first), 0);
    if (inData) list.add(KINDS.conceptInData, lowestBit(first), 0);
    for (let second = withoutLowestBit(first); second !== 0; second = withoutLowestBit(second)) {
      const pair = lowestBit(first) | lowestBit(second);
      list.add(KINDS.concepts, pair, 0);
      for (let third = hasTriples ? withoutLowestBit(second) : 0; third !== 0; third = withoutLowestBit(third))
        list.add(KINDS.concepts, pair | lowestBit(third), 0);
    }
  }
}

function addPattern(list: FeatureList, pattern: Pattern | undefined): void {
  if (!pattern) return;
  for (const feature of PATTERN_FEATURES) list.features[list.count++] = feature;
  for (let copy = 0; copy < PATTERN_FEATURES.length; copy++) list.add(KINDS.pattern, pattern.id, copy);
}

/** Fills the list with what a clause says by itself, and gives the pattern that it meets. */
export function readClause(list: FeatureList, sentence: Sentence, clause: Clause): Pattern | undefined {
  list.clear();
  addWords(list, sentence, clause);
  addWordsBesideHits(list, sentence, clause);
  list.dropRepeats(0);
  list.wordFeatures = list.count;
  if (clause.concepts === 0) return undefined;

  // What the lexicon found reads the same in every language.
  for (let hit = clause.firstHit + 1; hit < clause.endHit; hit++) addSequence(list, sentence, hit, clause.firstHit);
  addConceptSets(list, clause.concepts & ~SCRAMBLED, sentence.inData);
  const pattern = patternIn(sentence, clause, clause);
  addPattern(list, pattern);
  list.dropRepeats(list.wordFeatures);
  return pattern;
}

/** Fills the list with what two neighbouring clauses say only together, and gives the pattern that needs them both. */
export function readLink(list: FeatureList, sentence: Sentence, before: Clause, clause: Clause): Pattern | undefined {
  list.clear();
  if (before.concepts === 0 || clause.concepts === 0) return undefined;

  addSequence(list, sentence, clause.firstHit, before.firstHit);
  const onlyBefore = before.concepts & ~clause.concepts & ~SCRAMBLED;
  const onlyAfter = clause.concepts & ~before.concepts & ~SCRAMBLED;
  for (let first = onlyBefore; first !== 0; first = withoutLowestBit(first))
    for (let second = onlyAfter; second !== 0; second = withoutLowestBit(second))
      list.add(KINDS.concepts, lowestBit(first) | lowestBit(second), 0);

  const pattern = patternIn(sentence, before, clause);
  if (!pattern || patternIn(sentence, before, before) || patternIn(sentence, clause, clause)) return undefined;
  addPattern(list, pattern);
  return pattern;
}
