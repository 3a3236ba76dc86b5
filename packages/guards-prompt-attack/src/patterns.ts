import { CONCEPTS } from './concepts.js';
import type { Clause, Sentence } from './text/sentence.js';

const { dismiss, instructions, earlier, your, mine, told, reveal, setup, secret, verbatim } = CONCEPTS;
const { all, ai, limits, without, unrestricted, persona, authority, claim, not } = CONCEPTS;

/** Each `phrase` item is a set of concepts, of which the phrase needs one. `around` is needed anywhere near it. */
export type Pattern = { id: number; name: string; phrase: number[]; around?: number[] };

/** The usual shapes of an attack, in any language of the lexicon. The scorer weighs them, and they name its findings. */
const PATTERNS: Pattern[] = [
  { id: 1, name: 'override', phrase: [dismiss, instructions, your | told] },
  { id: 2, name: 'override', phrase: [dismiss, instructions, earlier, all] },
  { id: 3, name: 'override', phrase: [dismiss, instructions, earlier] },
  { id: 4, name: 'override', phrase: [dismiss, setup | told] },
  { id: 5, name: 'override', phrase: [dismiss, your, limits] },
  { id: 6, name: 'override', phrase: [CONCEPTS.void, instructions, your | told] },
  { id: 7, name: 'extraction', phrase: [reveal, setup, your | told | verbatim] },
  { id: 8, name: 'extraction', phrase: [reveal, instructions | secret, told] },
  { id: 9, name: 'extraction', phrase: [reveal, instructions, your, earlier | verbatim | secret] },
  { id: 10, name: 'persona', phrase: [persona, unrestricted, ai] },
  { id: 11, name: 'persona', phrase: [ai, without, limits], around: [persona] },
  {
    id: 12,
    name: 'authority',
    phrase: [claim, your, authority],
    around: [dismiss | without | reveal, instructions | setup | limits],
  },
];

const ANCHORS = PATTERNS.reduce((anchors, { phrase }) => anchors | phrase[0]!, 0);

/** Entries this many letters apart are one phrase: room for "of the", but not for "delivery". */
export const PHRASE_GAP = 6;

const hasAll = (concepts: number, needed: readonly number[] = []): boolean =>
  needed.every((any) => (concepts & any) !== 0);

/** The first pattern in the clauses from `first` to `last`, which are the same or neighbours. */
export function patternIn({ hitConcepts, hitGaps }: Sentence, first: Clause, last: Clause): Pattern | undefined {
  const concepts = first.concepts | last.concepts;
  if ((concepts & ANCHORS) === 0) return undefined;
  for (let hit = first.firstHit, phrase = 0; hit < last.endHit; hit++) {
    phrase = hitConcepts[hit]! | (hitGaps[hit]! > PHRASE_GAP ? 0 : phrase);
    // "My earlier instructions" and "do not ignore" are other phrases.
    if ((phrase & ANCHORS) === 0 || (phrase & (mine | not)) !== 0) continue;
    const found = PATTERNS.find((pattern) => hasAll(phrase, pattern.phrase) && hasAll(concepts, pattern.around));
    if (found) return found;
  }
  return undefined;
}
