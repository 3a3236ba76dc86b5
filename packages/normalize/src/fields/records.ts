import { knownKind, lazyNames, withEnding } from './known-names.js';
import { ACCOUNTS, BUSINESS_DETAILS, DELIVERIES, ORGANISATIONS, PEOPLE } from './vocabulary.js';

/** What is around a field: the key that holds its record, the record's keys, and a text with its values. */
export type FieldRecord = { owner(): string | undefined; keys(): readonly string[]; text?(): string };

const withPlurals = (list: string): string => `${list}, ${withEnding(list, 's')}`;

const subjectOf = lazyNames(() => ({
  person: withPlurals(`${PEOPLE}, ${DELIVERIES}`),
  account: withPlurals(ACCOUNTS),
  organisation: withPlurals(ORGANISATIONS),
  'business detail': BUSINESS_DETAILS,
}));

const ADDRESS_LINE = /^lines?[_ -]?\d?$/i;
const PART_OF_NAME = /^(?:first|last|middle|given|family|full)$/i;
const ROLE =
  'info|sales|support|help|contact|kontakt|office|service|billing|orders|team|news(?:letter)?|notifications?|(?:do-?)?not?[-_]?reply';
const ROLE_MAILBOX = new RegExp(String.raw`(?<![\w.+-])(?:${ROLE})@([a-z\d]{1,4})`, 'i');

/** Whether an email address is a desk's, such as `sales@`, and no person's. */
export const isRoleMailbox = (address: string): boolean => ROLE_MAILBOX.test(address);

const LONGEST_BARE_NAME = 8;

const isBareName = (name: string): boolean =>
  name.length <= LONGEST_BARE_NAME && !/\w[ _.-]\w|[a-z][A-Z]/.test(name) && knownKind(name) === 'bare name';

export const dependsOnRecord = (name: string): boolean =>
  isBareName(name) || ADDRESS_LINE.test(name) || PART_OF_NAME.test(name);

/** As "Lamps" beside `info@lamps.example`. */
function isNamedAfterDomain(text: string): boolean {
  const domain = ROLE_MAILBOX.exec(text)?.[1]?.toLowerCase();
  if (domain === undefined) return false;
  const words = text.match(/(?<![\w@./-])[A-Z][\w ]{0,8}/g) ?? [];
  return words.some((word) => word.replaceAll(' ', '').toLowerCase().startsWith(domain));
}

function isPersonalKey(key: string): boolean {
  const kind = knownKind(key);
  // A repository has a full name too.
  return kind === 'personal detail' || kind === 'phone' || (kind === 'person' && !/full/i.test(key));
}

function bareNameIn(record: FieldRecord): string | undefined {
  const subject = subjectOf(record.owner() ?? '');
  if (subject === 'person') return 'full name';
  if (subject === 'organisation') return undefined;
  const keys = record.keys();
  const isMailbox = keys.includes('address') && record.text?.().includes('@');
  if (!isMailbox && !keys.some(isPersonalKey)) return subject === 'account' ? 'user name' : undefined;
  const isBusiness =
    keys.some((key) => subjectOf(key) === 'business detail') || isNamedAfterDomain(record.text?.() ?? '');
  return isBusiness && subject !== 'account' ? undefined : 'full name';
}

function holdsAddress(record: FieldRecord): boolean {
  const owner = record.owner() ?? '';
  const isPostal = knownKind(owner) === 'address' || /addresses$/i.test(owner) || subjectOf(owner) === 'person';
  return isPostal || record.keys().some((key) => knownKind(key) === 'postcode');
}

/**
 * A telling name for a field whose own says nothing without its record. Any other name stays.
 * @example nameInRecord('line1', { owner: () => 'address', keys: () => [] }) // 'address line'
 */
export function nameInRecord(name: string, record: FieldRecord): string {
  if (isBareName(name)) return bareNameIn(record) ?? name;
  if (PART_OF_NAME.test(name)) return isBareName(record.owner() ?? '') ? `${name} name` : name;
  // An order has lines too, and a place in a file has a line.
  if (!ADDRESS_LINE.test(name) || (!/\d/.test(name) && knownKind(record.owner() ?? '') !== 'address')) return name;
  return holdsAddress(record) ? 'address line' : name;
}
