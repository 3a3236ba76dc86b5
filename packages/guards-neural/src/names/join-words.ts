import type { Match } from '@phpclaw/core';
import type { TaggedWord } from '../inference/protocol.js';

type Rule = 'person' | 'address';

/** What may stand between two words of one finding. A quote may not, so JSON stays valid. */
const BETWEEN: Record<Rule, RegExp> = {
  person: /^(?:[-'’·・]|\.? {0,2})$/u,
  address: /^(?:['’]|[\s,./#ºª°()–-]{0,6})$/u,
};
/** Part of an identifier, a path, a handle or an e-mail address. */
const [CODE_BEFORE, CODE_AFTER] = [/(?:[_@\\$]|[\w.:/]\/|[a-z\d]\.(?=[a-z]))$/, /^(?:[_@]|\(\)|\.[a-z]|\/\w+[/.])/];
/** A longer number is an order's or a postcode. */
const HOUSE_NUMBER = /(?<!\p{N})\p{N}{1,5}(?!\p{N})/u;
/** An order's, an invoice's or a ticket's number, with its label. The model takes some for a house number. */
const REFERENCE =
  /(?<!\p{L})(?:order|invoice|ticket|ref(?:erence)?|pedido|orden|factura|fatura|encomenda|commande|facture|bestel\p{L}{0,12}|auftrag\p{L}{0,8}|rechnung\p{L}{0,8}|ordine|fattura|factuur|zam\xF3wieni\p{L}|sipari\u015F\p{L}{0,3}|заказ\p{L}?)(?: ?(?:number|no|nr|n[\xBA\xB0]?|id))?[ .:#\u2116-]{0,4}\p{Lu}{0,3}-?\d[\d-]{3,24}/giu;
/** A word beside a finding needs only this share of the threshold. */
const NEIGHBOURLY = 0.5;

function isPlausible(text: string, { rule, start, end }: Match): boolean {
  const written = text.slice(start, end);
  // A street without a number is a place.
  if (rule === 'address') return HOUSE_NUMBER.test(written) && /\p{L}.*\p{L}/su.test(written);
  const isCode =
    CODE_BEFORE.test(text.slice(Math.max(0, start - 2), start)) ||
    CODE_AFTER.test(text.slice(end, end + 40)) ||
    /^\p{Ll}+\p{Lu}\S*$/u.test(written);
  return written.length > 1 && !isCode;
}

/** A possessive ending stays outside, and the second half of a double name comes in. */
function endOf(text: string, { rule, start, end }: Match): number {
  if (/['’]s$/i.test(text.slice(start, end))) return end - 2;
  return end + ((rule === 'person' && /^-\p{Lu}[\p{Ll}\p{M}]+/u.exec(text.slice(end, end + 40))?.[0].length) || 0);
}

/** Joins tagged words into names and addresses. A finding's score is that of its surest word. */
export function joinWords(text: string, words: readonly TaggedWord[], threshold: number): Match[] {
  const runs: Required<Match>[] = [];
  const withoutReferences = text.replace(REFERENCE, ({ length }) => ' '.repeat(length));
  for (const { start, end, person, address } of words) {
    if (withoutReferences[start] !== text[start]) continue;
    const [rule, score] = [person > address ? 'person' : 'address', person + address] as const;
    if (score < threshold * NEIGHBOURLY || (rule === 'person' && /\p{N}/u.test(text.slice(start, end)))) continue;
    const last = runs.at(-1);
    if (last?.rule === rule && BETWEEN[rule].test(text.slice(last.end, start)))
      Object.assign(last, { end, score: Math.max(last.score, score) });
    else runs.push({ rule, start, end, score });
  }
  return runs
    .map((run) => ({
      ...run,
      end: endOf(text, run),
      score: Math.min(1, run.score),
    }))
    .filter((run) => run.score >= threshold && isPlausible(text, run));
}
