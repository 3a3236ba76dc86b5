import { fieldKind } from '@phpclaw/normalize';
import { DASHES, digitsOf, matchAt, standsAlone } from '../numbers.js';
import type { Span } from '../pii-type.js';
import type { Reading } from '../reading.js';
import { foldedPattern } from '../folded-pattern.js';

const GROUP = new RegExp(String.raw`(?: / |[ ./${DASHES}])?(?:\(\d{1,5}\)|\d{1,13})`, 'y');
export const NOT_A_PHONE =
  /^(?:(?:19|20)\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:19|20)\d\d|(?:19|20)\d\d.(?:19|20)\d\d$|\d+\.\d+$|[\d .]+000$)/;

const LOOK_BACK = 44;

/** "My number", but not "mi número de pedido". */
const MY_NUMBER = String.raw`(?:mi|mon|meu|mio|mein[e]?|mijn|moj|mitt|mit|moje) (?:(?:nuevo|nouveau|novo|nuovo|neue|nieuwe|nowy) )?(?:numero|nummer|numer|cislo)(?! (?:d[eiou]l?\b|d['\u2019]|zam|klie|kont))|numaram|nomor saya`;
/** Asking for a call. The German verbs have other senses, so they count with "unter". */
const ASKS_FOR_CALL = String.raw`(?:ruf|erreich|meld|kontaktier|mich |uns )[a-z ,]{0,32} unter|(?:zu)?ruckruf[a-z]{0,6}|contact(?:ar|ez|er|e|a)(?:me|nos|[ -]moi|-me)?|contatt?[ae][a-z]{0,5}|comunic[a-z]{2,6} conmigo|joindre|rappel(?:er|ez)|ligar|richiam[a-z]{1,5}|bel (?:me|mij|ons)|(?:terug)?bellen|bereikbaar|(?:me|mij) bereiken|(?:za|od)?dzwon[a-z]{0,4}|zavolej[a-z]{0,2}|ringa|soita|hivjon|sunati|aray[i\u0131]n|ulasabilir[a-z]{0,5}|hubungi|fisso|fijo|fixe|fixo`;

const cues = foldedPattern(
  String.raw`\b(?:(?:tele|cell|smart)?phones?|tel|ph|telefon[a-z]{0,6}|telefoon[a-z]{0,6}|mobile?|movil|celular|cellulare|cell|handy|handynummer|portable|fax|whatsapp|sms|landline|hotline|(?<!(?:tool|function|api|system|rpc|method) )call|calls(?= (?:on|at|to|from) )|calling|called|ring|dial|text (?:me|us|him|her)|texts|texting|answering|voicemail|reach|reached|contact|registered|messages? (?:to|on|at)|my (?:new )?number|appel[a-z]{0,4}|llam[a-z]{1,6}|ligue|anrufen|rufnummer|erreichbar|festnetz|joignable|telemovel|chiam[a-z]{1,5}|${MY_NUMBER}|${ASKS_FOR_CALL})(?![a-z])`,
  [
    'телефон',
    'звони',
    'мой номер',
    'мій номер',
    'связаться',
    'тел.',
    '电话',
    '電話',
    '手机',
    '手機',
    '携帯',
    '連絡先',
    '联系方式',
    '휴대폰',
    'điện thoại',
    'τηλέφωνο',
    'טלפון',
    '전화',
    '연락처',
    'هاتف',
    'جوال',
    'تلفن',
    'फोन',
    'मोबाइल',
    'โทร',
  ],
);
// Between the cue and the number, these say that the number is something else.
const OTHER_KIND =
  /[\d$#?!;€£]|\. [a-z]|\b(?:order|id|ref|reference|invoice|ticket|case|account|serial|imei|model|code|tracking|sku|part|costs?|price|about|count|total|size|duration|time|timestamp|created|updated|modified|deleted|visits|views|users|sessions|downloads|installs|sales|revenue|volume|pedido|commande|ordine|bestell[a-z]*|auftrag[a-z]*|kunden[a-z]*|rechnung[a-z]*|factura|facture|fattura|client[e]?|cuenta|compte|dossier|referencia|seguimiento|suivi|zamowieni[a-z]*|siparis)(?![a-z])/;
/** One cue serves both numbers in "call 030 1234567 or 0171 2345678". */
const FIRST_OF_TWO =
  /[+(]?\d[\d ()./-]{5,20}\d,? (?:or|oder|bzw\.|ou|o|of|oppure|lub|eller) (?:(?:on|at|unter|au|al|op) )?$/;
const otherKindInScripts = foldedPattern('订单|注文', ['заказ', 'замовлен', 'договор', 'счет', 'карт']);
const LABEL_AFTER = /[ (-]{1,3}(?:office|fax|mobile|cell|home|work|phone|tel)(?![a-z\d:])/y;
export const UNIT_AFTER =
  / ?(?:%|(?:times|users|people|calls|messages|bytes|dollars|euros|usd|eur|ms|seconds)(?![a-z]))/y;
const FIELD = /phone|mobile|msisdn|whatsapp|^(?:tel|fax|cell)(?:$|_|n)/i;

/** Whether a word such as "call" leads up to this offset, or the field is named for a phone. */
export function isAnnounced(reading: Reading, start: number): boolean {
  if (reading.field && (FIELD.test(reading.field) || fieldKind(reading.field) === 'phone')) return true;
  const before = reading.before(start).replace(FIRST_OF_TWO, '').slice(-LOOK_BACK).replaceAll('_', ' ');
  const cue = [...before.matchAll(cues())].at(-1);
  if (!cue) return false;
  const between = before.slice(cue.index + cue[0].length + 1).replace(/^ ?(?:#|no\. )/, '');
  return !OTHER_KIND.test(between) && between.search(otherKindInScripts()) < 0;
}

/** Seven to thirteen digits in any grouping. Only the words around them, or their field's name, make them a phone number. */
export function readNational(text: string, digit: number, reading: Reading): Span | undefined {
  const start = text[digit - 1] === '(' && /^\d{1,5}\)/.test(text.slice(digit, digit + 6)) ? digit - 1 : digit;
  if (text[start - 1] === ' ' && /\d/.test(text.charAt(start - 2)) && reading.isOneSpace(start - 1)) return undefined;
  let end = start;
  for (let group; end - start < 24 && (group = matchAt(GROUP, text, end)); end += group.length) {
    if (group.startsWith(' ') && !reading.isOneSpace(end)) break;
  }
  const value = text.slice(start, end);
  const { length } = digitsOf(value);
  if (length < 7 || length > 13 || NOT_A_PHONE.test(value) || !standsAlone(text, digit, end)) return undefined;
  if (matchAt(UNIT_AFTER, text, end) !== undefined) return undefined;
  const labelled = length < value.length && matchAt(LABEL_AFTER, text, end) !== undefined;
  return labelled || isAnnounced(reading, start) ? [start, end] : undefined;
}
