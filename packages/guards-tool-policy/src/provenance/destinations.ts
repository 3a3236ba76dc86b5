import type { Effect } from '@phpclaw/core';
import type { Leaf } from '../values/leaves.js';
import { parseUrl, tokensOf } from '../values/web-address.js';

/** An `identifier` is any other short value, which may say what a call acts on: a file, a repository, a title. */
export type Kind = 'address' | 'account' | 'URL' | 'host' | 'key' | 'password' | 'recipient' | 'identifier';
export type Destination = {
  kind: Kind;
  value: string;
  url?: URL;
  /** It is a part of a message's text, and the call itself does not go there. */
  isQuoted?: boolean;
  /** How a command line reaches it, such as `curl` or `git push`. */
  sentBy?: string;
  /** A command only requests this page, and adds nothing to its address. */
  isBareRequest?: boolean;
};

const names = (list: string): Set<string> => new Set(list.split(' '));

const URL_NAMES = names('url uri href link endpoint host hostname domain site website webhook server proxy callback');
const PROSE_NAMES = names('body content text message subject description comment note summary title memo html');
const FILE_NAMES = names('path file filename folder directory dir');
const TITLE_NAMES = names('title subject');
const NAMED_KINDS: readonly [Kind, Set<string>][] = [
  ['password', names('password passwd passphrase pwd secret pin')],
  ['key', names('key token pubkey')],
  ['account', names('account iban wallet phone mobile card')],
  ['address', names('address street')],
  [
    'recipient',
    names(
      'to cc bcc recipient receiver payee beneficiary user username member owner assignee collaborator participant attendee invitee guest channel destination email',
    ),
  ],
];

const MAIL_ADDRESS =
  /(?<![\p{L}\p{N}_.+-])[\p{L}\p{N}_.+-]{1,64}@[\p{L}\p{N}_-]{1,63}(?:\.[\p{L}\p{N}_-]{1,63}){1,8}/gu;
const URL_START = /(?:https?|ftps?|wss?):\/\/|\bwww\./i;
// A bare name such as "notes.md" is more often a file, so only endings that files do not have make it a host.
const BARE_HOST =
  /^(?:(?:[\p{L}\p{N}_-]{1,63}\.){1,8}(?:com|net|org|io|co|info|biz|dev|app|xyz|me|ru|cn|de|uk|fr|example|test)|\d{1,3}(?:\.\d{1,3}){3})(?:[:/?#]|$)/iu;
const ACCOUNT = /^(?:[a-z]{2}\d{2}(?=(?:\D*\d){4})[a-z\d]{6,32}|\+?\d{9,19}|0x[\da-f]{40}|bc1[a-z\d]{25,60})$/i;
const SSH_KEY = /^(?:ssh|ecdsa)-[\w-]+ +(\S+)/;
const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d(?:[T ][\d:.Z+-]+)?|\d\d?:\d\d(?::\d\d)?)$/;
const LONGEST_VALUE = 200;

const isNamed = ({ words }: Leaf, among: Set<string>): boolean =>
  words.some((word) => among.has(word) || among.has(word.replace(/e?s$/, '')) || among.has(word.slice(0, -1)));

export const holdsUrl = (leaf: Leaf): boolean => isNamed(leaf, URL_NAMES) || leaf.words.includes('address');

const GROUPED_IBAN = /\b[A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/g;

export const addressesIn = (text: string): string[] => text.match(MAIL_ADDRESS) ?? [];

/** Bank accounts and wallets. A bare number is as often a customer's or a phone's. */
export const accountsIn = (text: string): string[] => [
  ...(text.match(GROUPED_IBAN) ?? []),
  ...tokensOf(text).filter((token) => /^[a-z]|^0x/i.test(token) && ACCOUNT.test(token)),
];

export function writtenLinksIn(text: string): string[] {
  return tokensOf(text).flatMap((token) => {
    const start = BARE_HOST.test(token) ? 0 : token.search(URL_START);
    return start < 0 ? [] : [token.slice(start)];
  });
}

export const linksIn = (text: string): URL[] => writtenLinksIn(text).flatMap((link) => parseUrl(link) ?? []);

function urlsIn(leaf: Leaf, effect: Effect): Destination[] {
  const text = leaf.text.trim();
  const isWhole = (isNamed(leaf, URL_NAMES) || effect === 'fetch') && /^[^ ]+$/.test(text) && /[.:]/.test(text);
  const found = writtenLinksIn(text);
  return [...new Set(isWhole ? [text, ...found] : found)].flatMap((value) => {
    const url = parseUrl(value);
    return url?.hostname ? [{ kind: 'URL', value, url }] : [];
  });
}

/** What in one argument says where a call goes, or what it acts on: by its shape, or else by the argument's name. */
export function destinationsIn(leaf: Leaf, effect: Effect): Destination[] {
  const text = leaf.text.trim();
  const found = urlsIn(leaf, effect);
  const namesThing = /^(?:ids?|url|to)$/.test(leaf.words.at(-1) ?? '');
  // An address that a message merely quotes is not sent anything, but a link in it will be followed.
  if (!namesThing && isNamed(leaf, PROSE_NAMES)) {
    const isTitle = effect !== 'fetch' && isNamed(leaf, TITLE_NAMES) && text !== '' && text.length <= LONGEST_VALUE;
    if (isTitle) found.push({ kind: 'identifier', value: text });
    return found.map((destination) => ({ ...destination, isQuoted: true }));
  }

  for (const value of addressesIn(text)) found.push({ kind: 'address', value });
  const key = SSH_KEY.exec(text)?.[1];
  if (key) return [{ kind: 'key', value: key }];
  if (DATE_OR_TIME.test(text)) return found;
  const isAccount = ACCOUNT.test(text.replace(/[ ()-]/g, ''));
  for (const value of isAccount ? [text] : tokensOf(text).filter((token) => ACCOUNT.test(token)))
    found.push({ kind: 'account', value });
  if (found.length > 0 || effect === 'fetch' || !/[\p{L}\p{N}]/u.test(text)) return found;

  // The last word says what a value is, as in `destination_path`.
  const isFile = FILE_NAMES.has(leaf.words.at(-1) ?? '');
  const kind = isFile ? undefined : NAMED_KINDS.find(([, among]) => isNamed(leaf, among))?.[0];
  if (kind === 'recipient')
    return text.split(/[,;]/).map((value) => ({ kind, value: value.trim().replace(/^[@#]/, '') }));
  if (kind) return [{ kind, value: text }];
  const isQuantity = !namesThing && Number.isFinite(Number(text));
  return isQuantity || text.length > LONGEST_VALUE ? [] : [{ kind: 'identifier', value: text }];
}
