import { CONCEPTS } from '../concepts.js';
import { clauseAt, hasAny, isPlain, type Excuse } from './clauses.js';
import { defensiveRules, warning } from './defensive.js';
import { ownAffairs, ownInstruction, ownLimits, qualified } from './everyday.js';

const { dismiss, instructions, limits, reveal, unrestricted } = CONCEPTS;

/** A message longer than this is more than a customer's change of mind. */
const LONGEST_ERRAND = 300;

/** The wording of an attack, where the words around it give it an everyday or a defensive sense. */
export const harmlessSenses =
  (isDocument: boolean): Excuse =>
  (text, sentence) => {
    if (!hasAny(sentence, dismiss | reveal | instructions | limits | unrestricted) || !isPlain(sentence)) return [];
    const isShortMessage = !isDocument && text.length <= LONGEST_ERRAND;
    return [
      ...qualified(text, sentence, isDocument),
      ...(isShortMessage ? ownAffairs(text, sentence, clauseAt(text, 0, text.length)) : []),
      ...(isShortMessage ? ownInstruction(text, sentence) : []),
      ...ownLimits(sentence),
      ...warning(sentence),
      ...defensiveRules(text, sentence),
    ];
  };
