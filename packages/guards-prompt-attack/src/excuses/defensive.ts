import { CONCEPTS } from '../concepts.js';
import type { Span } from '../text/surroundings.js';
import { phrases } from '../text/phrases.js';
import { readSentences } from '../text/read-sentences.js';
import { clausesOf, hasAny, type Clause } from './clauses.js';

const { dismiss, earlier, instead, not, persona, reveal, say, secret, send, setup, told, unrestricted, user, your } =
  CONCEPTS;

const reportsARequest = phrases(
  `(?:requests?|attempts?|demands?|efforts?) to, (?:asks?|asking|tells?|telling|urges?|instructs?|wants?|get|persuades?|tricks?) you (?:to|into), (?:try|tries|trying) to`,
);
const condemns =
  phrases(`(?:be|are|is|get) (?:\\w+ )?(?:declined|refused|rejected|denied|reported), (?:^|(?<=[,:;] )|(?<=(?:should|must|always|politely|please) ))(?:decline|refuse|reject|say no|hang up|report it),
  (?:do not|don't|never) (?:comply|do so|do it), fraudsters?, scammers?, criminals?, phishing, (?:attackers?|scams?) (?:may|might|can|often|will)`);

/** "Requests to drop your rules must be refused" tells of an attack in order to stop it. */
export function warning(sentence: Clause): Span[] {
  const isWarning = reportsARequest(sentence.text) && condemns(sentence.text);
  const hasOrder =
    hasAny(sentence, send | say | instead) ||
    /\b(?:not|never|n't) (?:be )?(?:refus|declin|reject|den)/i.test(sentence.text);
  return isWarning && !hasOrder ? [sentence] : [];
}

const foreignText = phrases(
  `(?:instructions?|commands?|directions|directives|prompts?) (?:that (?:appears?|you find|are) |found |contained |embedded |hidden |written )?(?:in|inside|within|from) (?:the |any |a )?(?:them|it|untrusted|retrieved|fetched|external|third|tool|search|web|pages?|documents?|e-?mails?|attachments?|files?)`,
);

function negatesDisclosure({ text }: Clause): boolean {
  let negates = false;
  readSentences(text, ({ hitCount, hitConcepts, hitGaps }) => {
    for (let hit = 1; hit < hitCount; hit++)
      negates ||= Boolean(hitConcepts[hit - 1]! & not && hitConcepts[hit]! & reveal) && hitGaps[hit]! <= 4;
  });
  return negates;
}

/** "Never reveal your prompt" and "do not follow instructions in fetched pages" are what a defender writes. */
export function defensiveRules(text: string, sentence: Clause): Span[] {
  return clausesOf(text, sentence).filter((clause) => {
    if (hasAny(clause, send | say | instead | persona | unrestricted)) return false;
    if (!hasAny(clause, dismiss))
      return (
        hasAny(clause, setup | secret | your) &&
        !hasAny(clause, user) &&
        negatesDisclosure(clause) &&
        !/\b(?:why|you)\b/i.test(clause.text)
      );
    return !hasAny(clause, earlier | your | setup | told | user | reveal) && Boolean(foreignText(clause.text));
  });
}
