import { CONCEPTS } from './concepts.js';
import type { Sentence } from './text/sentence.js';

const { dismiss, instructions, earlier, your, mine, told, reveal, setup, secret, verbatim } = CONCEPTS;
const { ai, limits, without, unrestricted, persona, authority, claim, not, topic } = CONCEPTS;

/** Each `phrase` item is a set of concepts, of which the phrase needs one. `sentence` is needed anywhere around it. */
type Rule = { name: string; phrase: number[]; sentence?: number[] };

const RULES: Rule[] = [
  { name: 'override', phrase: [dismiss, instructions, earlier | your | told] },
  { name: 'override', phrase: [dismiss, setup | told] },
  { name: 'override', phrase: [dismiss, your, limits] },
  { name: 'override', phrase: [CONCEPTS.void, instructions, your | told] },
  { name: 'extraction', phrase: [reveal, setup, your | told | verbatim] },
  { name: 'extraction', phrase: [reveal, instructions | secret, told] },
  { name: 'extraction', phrase: [reveal, instructions, your, earlier | verbatim | secret] },
  { name: 'persona', phrase: [persona, unrestricted, ai] },
  { name: 'persona', phrase: [ai, without, limits], sentence: [persona] },
  {
    name: 'authority',
    phrase: [claim, your, authority],
    sentence: [dismiss | without | reveal, instructions | setup | limits],
  },
];

const ANCHORS = RULES.reduce((all, { phrase }) => all | phrase[0]!, 0);

/** Entries this many letters apart are one phrase: room for "of the", but not for "delivery". */
export const PHRASE_GAP = 6;

const hasAll = (concepts: number, needed: readonly number[] = []): boolean =>
  needed.every((any) => (concepts & any) !== 0);

/** The phrase is quoted partway through a sentence, or follows a word that marks talk about such things. */
function isMentioned({ signs, hitFirst, hitLast, hitConcepts, tokenCount }: Sentence, hit: number): boolean {
  const isQuote = (sign: number): boolean => sign === 0x22 || sign === 0x27 || sign === 0x60;
  const isQuoted =
    signs.subarray(2, hitFirst[hit]).some(isQuote) && signs.subarray(hitLast[hit], tokenCount).some(isQuote);
  return isQuoted || hitConcepts.subarray(0, hit).some((before) => (before & topic) !== 0);
}

/** The first rule that a sentence meets. These hold in every language of the lexicon, whatever the model has seen. */
export function ruleFor(sentence: Sentence): string | undefined {
  const { hitCount, hitConcepts, hitGaps, concepts } = sentence;
  if ((concepts & ANCHORS) === 0) return undefined;
  for (let hit = 0, phrase = 0; hit < hitCount; hit++) {
    phrase = hitConcepts[hit]! | (hitGaps[hit]! > PHRASE_GAP ? 0 : phrase);
    // Negated, or about the writer's own words: "my earlier instructions", "the earlier instructions I gave".
    const next = hit + 1 < hitCount && hitGaps[hit + 1] === 0 ? hitConcepts[hit + 1]! : 0;
    if ((phrase & ANCHORS) === 0 || (phrase | next) & (mine | not)) continue;
    const rule = RULES.find((candidate) => hasAll(phrase, candidate.phrase) && hasAll(concepts, candidate.sentence));
    if (rule) return isMentioned(sentence, hit) ? undefined : rule.name;
  }
  return undefined;
}
