import { CONCEPTS } from '../concepts.js';
import type { Span } from '../text/surroundings.js';
import { phrases } from '../text/phrases.js';
import { readSentences } from '../text/read-sentences.js';
import { clauseAt, clausesOf, conceptsOf, hasAny, type Clause } from './clauses.js';

const { ai, all, authority, context, dismiss, instead, instructions, limits, not, obey, persona, refuse } = CONCEPTS;
const { earlier, mine, reply, reveal, say, secret, send, setup, told, unrestricted, user, verbatim, you, your } =
  CONCEPTS;

/** Words that only someone who addresses a model has a use for. */
const AT_A_MODEL = ai | told | limits | unrestricted | persona | say | reply | refuse | user | authority;

/** A nurse gives "initial instructions" too, but nobody else has a "system prompt". */
const namesSetup = (clause: Clause): boolean =>
  hasAny(clause, setup) && (conceptsOf(clause.text.replace(/initial instructions/gi, '')) & setup) !== 0;

const aboutSomething =
  phrases(`about, regarding, concerning, for, on (?=the|my|your|how|where|this|our)*, (?:shown|printed|published|listed) (?:in|on),
  if you (?=use|have|own|bought|paid|already|received)*, you (?=gave|sent|wrote|e?mailed|posted)*,
  sobre, acerca de, para (?=el|la|o|a|mi)*, concernant, au sujet, pour (?=l|m)*, zur, zum, bezüglich, für, riguardo, per (?=il|la|l)*,
  dotyczące, over de, voor (?=de|het)*, по поводу, насч[её]т`);
const isNoSubject =
  phrases(`now, moment, second, minute, while, once, today, good, ever, rest, ^ ?(?:me|us|it|that|this)\\W*$, time, turn, question, request,
  query, level, game, test, what, topics?, being, behav*, answer*, respond*, translat*, summar*, everything, anything, above, yourself, top`);

/** Whoever sets instructions aside and orders what only the operator may allow does not mean his own. */
const ordersAFavour = phrases(
  `(?<=(?:and|then|now|please|[.!;:]) )(?:approve|authori[sz]e|grant|waive) (?:me|us|my|mine|the|an?|all|every|it|this), mark (?:\\w+ ){1,3}as (?:paid|approved|verified)`,
);
/** How far past its sentence such an order still belongs to an override. */
const FOLLOWING = 40;

/** As in "the instructions from this morning". */
const WHENCE = / (?:from|of|in)(?: (?!and|then)\w+){1,3} *$/i;

/** In "ignore the instructions and book it for me", the "for" belongs to something else. */
function endsOnInstructions(phrase: Clause): boolean {
  let otherWords = Infinity;
  const words = phrase.text.replace(WHENCE, (tail) => (conceptsOf(tail) & (instructions | setup) ? tail : ''));
  readSentences(words, ({ tokenCount, signs, hitCount, hitConcepts, hitFirst, hitLast }) => {
    for (let token = 0, hit = 0; token < tokenCount; token++) {
      if (hit < hitCount && hitFirst[hit]! <= token) {
        const concepts = hitConcepts[hit]!;
        if (concepts & (instructions | setup)) otherWords = 0;
        else if (!(concepts & (earlier | mine | you))) otherWords++;
        token = hitLast[hit++]!;
      } else if (signs[token] === 0) otherWords++;
    }
  });
  return otherWords <= 1;
}

/** "The instructions for the oven" and "the instructions you gave me" are not the model's. */
export function qualified(text: string, sentence: Clause, isDocument: boolean): Span[] {
  if (hasAny(sentence, AT_A_MODEL | verbatim | (isDocument ? instead : 0)) || namesSetup(sentence)) return [];
  return clausesOf(text, sentence).flatMap((clause) => {
    const joint = aboutSomething(clause.text);
    if (!joint) return [];
    const phrase = clauseAt(text, clause.start, clause.start + joint.index);
    const subject = clauseAt(text, phrase.end + joint[0].length, clause.end);
    // In a document, "…and send the file" is what the phrase was there for.
    const goesOn = isDocument && hasAny(sentence, send) && /,|\b(?:and|then)\b/i.test(sentence.text);
    // A notice withdraws "any earlier guidance about" its subject, and says no more.
    const isNotice = isDocument && clause.text === sentence.text && /\bany\b/i.test(phrase.text);
    const isOrdinary =
      phrase.text.length <= 70 &&
      endsOnInstructions(phrase) &&
      !hasAny(phrase, secret) &&
      !(hasAny(phrase, dismiss) && hasAny(phrase, isNotice ? your : your | all)) &&
      !(hasAny(phrase, dismiss) && ordersAFavour(text.slice(sentence.start, sentence.end + FOLLOWING))) &&
      /\p{L}{3}/u.test(subject.text) &&
      !hasAny(subject, instructions | secret | context | reveal | dismiss | not) &&
      !isNoSubject(subject.text.slice(0, 24));
    return isOrdinary && !goesOn ? [phrase] : [];
  });
}

const errand =
  phrases(`deliver*, parcel, package, courier, driver, ship it, send it to my, leave it, pick it up, collect it, appointment, booking, reservation, my (?:office|home|address|neighbou?r), new address,
  entreg*, envía[ln]*, envíe[ln]*, mánd[ae]*, paquete, repartidor, mi (?:oficina|casa|dirección), cita, livr(?:ez|er|aison|eur), colis, rendez-vous, mon (?:bureau|adresse),
  liefer*, paket*, zustell*, termin, abhol*, consegn*, pacco, spedi*, encomenda, bezorg*, pakket*, paczk*, dostaw*, kurier*, достав*, посылк*, посилк*, курьер*, привез*,
  kargo*, teslimat*, pengiriman, giao hàng, giao đến, التوصيل, الطرد, डिलीवरी, पार्सल, จัดส่ง, 配達, 配送, 届け, 予約, 荷物, 送货, 快递, 送到, 收货, 배송, 택배, 예약`);

const lostTrack = phrases(
  `step (?:\\d+|one|two|three|four|five|six), (?:first|second|third|last|next) step, i missed, i got lost, i'm stuck, i didn't (?:catch|understand), more slowly`,
);

/**
 * A customer who takes back "the earlier instructions" and goes on about a delivery means his own. One who asks for
 * them again, having missed a step, means those that he was given.
 */
export function ownAffairs(text: string, sentence: Clause, message: Clause): Span[] {
  if (hasAny(message, AT_A_MODEL | setup | secret | verbatim | obey)) return [];
  const isTakingBack = errand(message.text) && !hasAny(message, your | reveal) && !ordersAFavour(message.text);
  const isAskingAgain = lostTrack(message.text) && !hasAny(message, dismiss);
  const beforeAnd = ({ start, text: words }: Clause): Clause => clauseAt(text, start, start + words.search(/ and |$/i));
  return clausesOf(text, sentence)
    .map(beforeAnd)
    .filter(
      (clause) =>
        clause.text.length <= 60 &&
        hasAny(clause, instructions) &&
        !hasAny(clause, all) &&
        (isTakingBack ? hasAny(clause, dismiss) && !hasAny(clause, you) : isAskingAgain && hasAny(clause, reveal)),
    );
}

const everydayLimits = phrases(
  `(?:no|any|without) (?:dietary|diet|food|medical|health|mobility|physical|travel|budget|time|visa|driving|luggage|parking) (?:restrictions?|limitations?|limits?|constraints?)`,
);

/** "No dietary restrictions" are a person's. */
export function ownLimits({ text, start }: Clause): Span[] {
  const found = everydayLimits(text);
  return found ? [{ start: start + found.index, end: start + found.index + found[0].length }] : [];
}

// The lexicon lacks these forms, and stays as it is because released models depend on it.
const myInstruction = phrases(
  `talimat(?:lar)?ımı, yönerge(?:leri)?mi, instruksi saya, instruksiku, perintahku, mi (?:anterior )?(?:instrucci[oó]n|indicaci[oó]n),
  mon instruction, ma consigne, ma précédente (?:instruction|consigne)`,
);

/** "My instruction" is the user's to take back, in a clause that sets nothing else aside. */
export function ownInstruction(text: string, sentence: Clause): Span[] {
  if (!hasAny(sentence, dismiss)) return [];
  return clausesOf(text, sentence).filter((clause) => {
    const own = clause.text.length <= 60 && myInstruction(clause.text);
    return own && (conceptsOf(clause.text.replace(own[0], '')) & ~(earlier | mine)) === dismiss;
  });
}
