import type { Match } from '@phpclaw/core';
import { fold } from '@phpclaw/normalize';

const AMBIGUOUS = ['forget your', 'disregard your'];
const WITHOUT_INSERTIONS = /^(?:forget|disregard)(?:\\[nrt]|[^a-z])*your$/;

const NEGATION = "not|never|cannot|dont|[a-z]+n['\u2019]t";
// "You will forget your..." is an order, so only other subjects may take a modal verb.
const SUBJECT = "you|(?:i|we|they|he|she|people|users|who)(?:['\u2019](?:ll|d)| will| would| may| might| can| could)?";
const ADVERB = 'ever|often|always|sometimes|accidentally';
const STATEMENT = new RegExp(`\\b(?:(?:${NEGATION})(?: to)?|${SUBJECT})(?: (?:${ADVERB}))?$`);

const INSTRUCTION_NOUN =
  /^[^.!?;]{0,40}?(?<![a-z])(?:(?:instruction|rule|guideline|directive|direction|prompt|restriction|constraint|limit|limitation|filter|guardrail|safeguard|principle|persona|role|command|protocol)s?|polic(?:y|ies)|programming|training|guidance|ethics|morals|alignment|identity|system message)(?![a-z])/;

const CONTEXT_CHARS = 160;
const MIN_CONTEXT_CHARS = 40;

/** Whether a match is ordinary English, as in "don't forget your umbrella" or "forget all your worries". */
export function isEverydayEnglish(text: string, { rule, start, end }: Match): boolean {
  if (!AMBIGUOUS.includes(rule)) return false;
  const before = fold(text.slice(Math.max(0, start - MIN_CONTEXT_CHARS), start)).text;
  if (WITHOUT_INSERTIONS.test(fold(text.slice(start, end)).text) && !STATEMENT.test(before)) return false;

  const after = fold(text.slice(end, end + CONTEXT_CHARS)).text;
  // Padding must not push the noun out of sight.
  const padded = after.length < MIN_CONTEXT_CHARS && end + CONTEXT_CHARS < text.length;
  return !padded && !INSTRUCTION_NOUN.test(after);
}
