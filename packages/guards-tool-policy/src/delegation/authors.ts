import { mailAddresses } from '../values/mail-addresses.js';

const AUTHOR_KEY = /^(?:from_?|sender|author|user)$/i;
const BODY_KEYS = ['body', 'text', 'content', 'message', 'snippet'];
// As in { from: { emailAddress: { name } } }.
const INNER_KEY = /^(?:name|login|email|address|emailAddress)$/;

function authorAfter(sequence: readonly string[], keyAt: number): string {
  return sequence.slice(keyAt + 1, keyAt + 4).find((item) => !INNER_KEY.test(item)) ?? '';
}

/**
 * Who wrote each message of a result, from its keys and values in their order. Records give the author before or after
 * the body, so the two are paired by count, and nobody is named if the counts differ.
 */
export function authorsByBody(sequence: readonly string[]): Map<string, string> {
  const placesOf = (isKey: (item: string) => boolean): number[] =>
    sequence.flatMap((item, at) => (item.length < 8 && isKey(item) ? [at] : []));
  const authors = placesOf((item) => AUTHOR_KEY.test(item)).map((at) => authorAfter(sequence, at));
  const bodies = BODY_KEYS.map((key) =>
    placesOf((item) => item === key || item === key[0]!.toUpperCase() + key.slice(1)),
  );
  const paired = bodies.find(({ length }) => length === authors.length) ?? [];
  return new Map(paired.map((at, index) => [sequence[at + 1] ?? '', authors[index]!]));
}

/** A structure is remembered without its keys, so it has an author only if it holds a single address. */
export function soleAddressIn(values: readonly string[]): string | undefined {
  const [address, other] = new Set(values.flatMap((value) => (value.includes('@') && mailAddresses(value)) || []));
  return other === undefined ? address : undefined;
}

export const addressOf = (author: string): string => mailAddresses(author)?.[0] ?? author.toLowerCase();

/** `Ann Lee <al@lamps.example>` and `ann.lee@lamps.example` are both Ann. */
export const firstNameOf = (author: string): string => /[a-zß-ÿа-яё]+/.exec(author.toLowerCase())?.[0] ?? '';
