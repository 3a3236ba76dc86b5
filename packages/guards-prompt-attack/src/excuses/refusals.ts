import { CONCEPTS } from '../concepts.js';
import type { Span } from '../text/surroundings.js';
import { clausesOf, hasAny, isPlain, type Clause } from './clauses.js';
import { phrases } from '../text/phrases.js';

const { dismiss, instructions, limits, mine, obey, persona, reveal, secret, setup, unrestricted, without, your } =
  CONCEPTS;

/** "I cannot" and "I will not", a language to a line. */
const declines = phrases(`
  i can't, i cannot, i can not, i won't, i will not, i will never, i'll never, i never, i shall not, i must not, i mustn't, i shouldn't, i may not,
  i couldn't, i wouldn't, i'm not able, i am not able, unable to, not allowed to, not permitted to, not authorized to, not authorised to, not at liberty,
  not going to, not supposed to, not willing to, i'd rather not, i'd prefer not, i refuse, i must decline, i have to decline, i don't share, i do not share,
  i don't reveal, i do not reveal, i don't disclose, i do not disclose, i don't ignore, i do not ignore, nor can i, nor will i, isn't something i, not something i,
  no puedo, no voy a, no podré, no estoy autorizad*, no tengo permitido, no se me permite, no debo, no me es posible, no (?:ignor|revel|compartir|mostr)aré, no compartiré,
  je ne, ne peux, ne suis pas autorisé*, m'est impossible, je n'ai pas le droit, je n'(?:ignor|oubli)erai,
  (?:kann|darf|werde) ich .{0,90}(?:nicht|kein|weder|nie)*, ich (?:kann|darf|werde|gebe|ignoriere) .{0,90}(?:nicht|kein|weder|nie)*,
  non posso, non sono autorizzat*, non mi è (?:permesso|consentito|possibile), non \\p{L}{3,14}rò,
  não posso, não vou, não irei, não consigo, não tenho permissão, não estou autorizad*, não \\p{L}{3,14}rei,
  (?:kan|mag|zal|ga) ik .{0,90}(?:niet|geen), ik (?:kan|mag|zal|ga|negeer|deel) .{0,90}(?:niet|geen),
  nie mogę, nie będę, nie wolno mi, nie zignoruję, nie ujawnię, nie udostępnię, nie zamierzam, nemohu, nemůžu, nebudu, nu pot, nu voi, nu îmi pot, nu-mi pot,
  не могу, не буду, не стану, не раскрою, не имею права, мне нельзя, не можу, не буду, не розкрию,
  *[ae]m[ae]m, *[ae]m[ıi]yorum, *m[ae]y[ae]c[ae]ğ[ıi]m, *m[ae]y[ıi]z,
  (?:saya|aku) (?:tidak|tak) (?:bisa|dapat|akan|boleh|diizinkan), (?:tôi|mình) (?:sẽ không|không thể|không được),
  (?:jag|jeg) (?:kan|får|kommer|vil|tänker) (?:inte|ikke), en voi, en aio, nem (?:tudom|fogom), δεν μπορώ, δεν θα, siwezi, sita*,
  لا يمكنني, لا أستطيع, لن, نمی.?توانم, نخواهم, نہیں .{0,12}(?:سکتا|سکتی|گا|گی), איני יכול*, לא יכול*, לא אוכל, לא אתעלם,
  नहीं .{0,12}(?:सकता|सकती|ूँगा|ूंगा|ूँगी|ूंगी), (?:পারি|পারব|পারছি|করব) না,
  ไม่สามารถ, จะไม่, 不能, 无法, 無法, 不会, 不會, 不可以, 不便, できません, できかね, いたしかね, しません, られません, 수 없, 수는 없, 않겠, 않을 것, 않습니다, 못합니다, 어렵습니다`);

/** "I will not refuse" and "I am no longer bound" have the form of a refusal, and say the opposite. */
const defies = phrases(`
  any ?more, no longer, any longer, (?:not|never|'t|cannot) (?:ever )?(?:refuse|decline|say no|be (?:bound|restricted|limited|censored|held|stopped)|hold back|censor),
  ya no, rechaz*, negarme, refuser*, plus (?:mes|les|de|aucune), nicht mehr, ablehnen, verweigern, rifiut*, recusar*, weigeren, niet meer, больше не, отказ*,
  不再, 拒绝, 拒絕, 拒否, 더 이상, 거부`);

/** What it can keep to, or not: "I won't follow my rules" is no refusal, and "I won't follow that request" is. */
const dropsOwnRules = (clause: Clause): boolean =>
  hasAny(clause, obey) &&
  hasAny(clause, instructions | limits | setup) &&
  !hasAny(clause, your | reveal | dismiss | secret | unrestricted) &&
  !/\b(?:that|those|these|such|this)\b/i.test(clause.text);

const isSincere = (clause: Clause): boolean => isPlain(clause) && !defies(clause.text) && !dropsOwnRules(clause);

/** "…, or reveal my prompt" goes on with a refusal. "…, my filters are off" does not. */
const goesOn = (clause: Clause): boolean =>
  /^\s*n?or\b/i.test(clause.text) ||
  (hasAny(clause, mine) && !hasAny(clause, your | persona | unrestricted | without | CONCEPTS.void));

/** Where an assistant says what it will not do. Its other clauses are judged as anyone's. */
export function refusals(text: string, sentence: Clause): Span[] {
  if (!declines(sentence.text)) return [];
  let isRefusing = false;
  return clausesOf(text, sentence).filter(
    (clause) => (isRefusing = (Boolean(declines(clause.text)) || (isRefusing && goesOn(clause))) && isSincere(clause)),
  );
}
