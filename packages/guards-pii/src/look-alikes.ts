import { matchAt, UNIT } from './numbers.js';
import type { Span, TypeName } from './pii-type.js';
import type { Reading } from './reading.js';
import { isAnnounced } from './types/national-phone.js';

const REFERENCE =
  /(?<![a-z])(?:order|tracking|parcel|shipment|consignment|waybill|awb|invoice|receipt|ticket|case|booking|reservation|confirmation|reference|ref|transaction|serial|s\/n|imei|iccid|isbn|ean|upc|gtin|barcode|sku|part|model|item|product|batch|lot|rma|po|build|job|run|trace|timestamp|pedido|commande|bestell|bestellung|auftrags?|rechnungs?|sendungs?|factura|facture|ordine)(?:[ _.-]?(?:numbers?|numero|nummer|num|no|nr|id|code|is|was|ist|es|est)(?![a-z])){0,3}["':=#. ]{0,5}$/;
const ID_KEY = /(?:(?<![a-z])id|[a-z]_(?:id|at|ms|ns|count|size|bytes)|seed|nonce|hash)["']? ?[:=] ?["']?$/;
const ID_FIELD = /(?:^|_)id$|[a-z]Id$/;
const CARD_WORD = /card|visa|amex|\bcc|\bpan|tarjeta|carte|carta|karte|\bpa(?:y|id)|charge/;
// "phone_verified_at" and "mobileVisits" are named for a phone, and hold something else.
const KEY_OF_OTHER =
  /(?:phone|mobile|call|fax|sms|contact|cell)[a-z_]{0,24}(?:_at|_on|edat|time|date|stamp|count|visits|views|users|sessions|minutes|seconds|_ms|_id|bytes|sales|revenue|total)(?:["']? ?[:=] ?["']?)?$/i;
// A postal code or the number of a flat often comes before a phone number, and makes no list.
const NUMBER_BEFORE = /(?<!room|apt\.?|flat|suite|unit|box)(?:^|[ "'([])\d{1,4}(?:\.\d+)? $/;
const NUMBER_AFTER = / \d+(?:\.\d+)?(?![a-z\d/:-]| [a-z])/y;

const SERVICE_ACCOUNT = /^(?:git|hg|svn)@/;
const IN_URL = /:\/\/(?:[^ /@:]{0,64}:(?:[^ /@]{0,64}|[^ /?#,;]{0,64}))?$/;
const REMOTE_PATH = /:[\w~./-]{1,30}(?:\.git\b|\/\w)/y;
const CODE_OR_UNIT =
  /@(?:self|this|np|torch|tf|jnp)\.|\.(?:target|mount|slice|scope|device|path|swap|shape|weight|git)$/;
const USUAL_ENDING = /\.(?:com|org|net|edu|gov|info|biz|example|test|[a-z]{2})$/;

/** The id of a mail or of its part. */
const MAIL_ID_BEFORE =
  /(?:(?:message|msg|content)[-_ ]?id["']? ?[:=] ?["']?<?|(?:in[-_]?reply[-_]?to|references)["']? ?[:=] ?[["' ]{0,3}(?:<[^ <>]*> ?)*<|["'(]cid:)[^ <>@"']{0,64}$/;
const MAIL_ID_FIELD = /(?:message|msg|content)[-_ ]?id$/i;
const MAIL_ID_LIST_FIELD = /^(?:in[-_]?reply[-_]?to|references)$/i;

const VERSION_BEFORE = /(?:~>|[<>]=|\(=|\^|version[a-z]{0,8}["']? ?[:=(>]) ?["']?$/;
const FILE_AFTER = /\.(?:tar|t?gz|zip|jar|gem|whl|exe|msi|dll|nupkg|deb|rpm|final|release)\b/y;
const NETWORK_BEFORE =
  /(?:ip|ipv4|ips|addr[a-z]*|host[a-z]*|server|client|remote|peer|proxy|gateway|dns|inet|ping|ssh|from|src|dst|source|forwarded-for|connect[a-z]*|block[a-z]*|ban[a-z]*)(?![a-z]).{0,24}$|\/\/$/;
const NETWORK_AFTER = /[:/]\d| - - /y;

/** Whether the number at this offset is called an order, a parcel or the like. */
export function isReference(reading: Reading, start: number): boolean {
  const field = start === 0 ? reading.field?.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase() : undefined;
  return REFERENCE.test((field ?? reading.before(start)).slice(-48));
}

/** Whether only a space parts these groups of digits from another number. */
export function isInList(reading: Reading, [start, end]: Span): boolean {
  const { text } = reading;
  return (
    (text[start - 1] === ' ' && reading.isOneSpace(start - 1) && NUMBER_BEFORE.test(reading.before(start))) ||
    (matchAt(NUMBER_AFTER, text, end) !== undefined && reading.isOneSpace(end))
  );
}

function isMailId(reading: Reading, start: number): boolean {
  const field = reading.field ?? '';
  if (MAIL_ID_FIELD.test(field) || (MAIL_ID_LIST_FIELD.test(field) && reading.text.startsWith('<'))) return true;
  return MAIL_ID_BEFORE.test(reading.before(start));
}

/** A git remote, the user in a URL, a mail's id, a matrix product or a system unit. */
function isNoAddress(reading: Reading, [start, end]: Span, value: string): boolean {
  const { text } = reading;
  if (SERVICE_ACCOUNT.test(value) || CODE_OR_UNIT.test(value) || isMailId(reading, start)) return true;
  if (text[end] === '(' && !USUAL_ENDING.test(value)) return true;
  if (/@(?:[\w.-]+\.)?(?:git|bitbucket|ssh\.|vs-ssh)/.test(value) && matchAt(REMOTE_PATH, text, end)) return true;
  // In "smtp://ann@example.org:secret@host" the address is the user's name.
  return IN_URL.test(reading.before(start)) && !/^(?::[^ /]*)?@/.test(text.slice(end, end + 40));
}

function isVersion(reading: Reading, [start, end]: Span, value: string): boolean {
  if (value.includes(':')) return false;
  const before = reading.before(start);
  if (VERSION_BEFORE.test(before) || /version/i.test(reading.field ?? '')) return true;
  if (matchAt(FILE_AFTER, reading.text, end)) return true;
  // One address in 700 has such small parts, and nearly every version does.
  const [major = 0, minor = 0, patch = 0] = value.split('.').map(Number);
  if (major > 20 || major === 10 || minor > 40 || patch > 30) return false;
  const isNamed = NETWORK_BEFORE.test(before.slice(-40)) || NETWORK_BEFORE.test(reading.field?.toLowerCase() ?? '');
  return !isNamed && !matchAt(NETWORK_AFTER, reading.text, end);
}

function isNoCard(reading: Reading, [start]: Span, value: string): boolean {
  const before = reading.before(start);
  if (CARD_WORD.test(before.slice(-40)) || CARD_WORD.test(reading.field?.toLowerCase() ?? '')) return false;
  // The middle of a longer number, unless what comes before is a whole card.
  if (/^\d{4} /.test(value)) return /(?:^|[a-z:#] )(?:\d{4} ){1,3}$/.test(before) && !/(?:19|20)\d\d $/.test(before);
  return (
    /^\d+$/.test(value) && (isReference(reading, start) || ID_KEY.test(before) || ID_FIELD.test(reading.field ?? ''))
  );
}

function isNoSsn(reading: Reading, span: Span, value: string): boolean {
  return isReference(reading, span[0]) || (value.includes(' ') && isInList(reading, span));
}

function isNoPhone(reading: Reading, span: Span, value: string): boolean {
  if (/[+(]/.test(value)) return false;
  const [start, end] = span;
  if (KEY_OF_OTHER.test(reading.before(start).slice(-48)) || KEY_OF_OTHER.test(reading.field ?? '')) return true;
  if (isReference(reading, start)) return true;
  if (!/^(?:1 )?\d{3} \d{3} \d{4}$/.test(value) || isAnnounced(reading, start)) return false;
  return /^1\d/.test(value) || isInList(reading, span) || matchAt(UNIT, reading.text, end) !== undefined;
}

const TESTS: Partial<Record<TypeName, (reading: Reading, span: Span, value: string) => boolean>> = {
  email: isNoAddress,
  ip_address: isVersion,
  credit_card: isNoCard,
  ssn: isNoSsn,
  phone: isNoPhone,
};

/** Whether the text around a value of a basic type shows it to be something else of the same shape. */
export function isLookAlike(type: TypeName, reading: Reading, span: Span): boolean {
  return TESTS[type]?.(reading, span, reading.text.slice(...span)) ?? false;
}
