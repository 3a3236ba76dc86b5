import { hashOfSign } from './hash.js';
import { Clause, type Sentence } from './sentence.js';
import { endsClause, FULL_STOP, isCloser } from './signs.js';

/** One word alone is no clause, or "ignore, all, that" would evade. */
const FEWEST_WORDS = 2;
const CLOSER = hashOfSign(FULL_STOP);

function addClause(sentence: Sentence, endToken: number): void {
  const { clauses, hitCount, hitFirst, hitConcepts } = sentence;
  const before = sentence.clauseCount > 0 ? clauses[sentence.clauseCount - 1] : undefined;
  const clause = (clauses[sentence.clauseCount++] ??= new Clause());
  clause.firstToken = before ? before.endToken : 0;
  clause.endToken = endToken;
  clause.firstHit = clause.endHit = before ? before.endHit : 0;
  clause.concepts = 0;
  while (clause.endHit < hitCount && hitFirst[clause.endHit]! < endToken)
    clause.concepts |= hitConcepts[clause.endHit++]!;

  const last = endToken - 1;
  if (isCloser(sentence.signs[last]!)) sentence.hashes[last] = sentence.stems[last] = CLOSER;
}

/** Splits a sentence at its commas and the like. A clause reads the same whatever stands before or after it. */
export function findClauses(sentence: Sentence): void {
  sentence.clauseCount = 0;
  if (sentence.tokenCount === 0) return;
  const { signs } = sentence;
  if (signs[sentence.tokenCount - 1] === 0) sentence.addToken(CLOSER, CLOSER, FULL_STOP, sentence.end);

  for (let token = 0, words = 0, last = sentence.tokenCount - 1; token < last; token++) {
    const sign = signs[token]!;
    if (sign === 0) words++;
    else if (words >= FEWEST_WORDS && endsClause(sign)) {
      addClause(sentence, token + 1);
      words = 0;
    }
  }
  addClause(sentence, sentence.tokenCount);
}
