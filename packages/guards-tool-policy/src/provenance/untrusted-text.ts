import { decode, findEncoded, fold } from '@phpclaw/normalize';
import { mailAddresses } from '../values/mail-addresses.js';
import { partFields, type Parted } from './fields.js';
import { mentions, mentionsOf, skeletonOf } from './mentions.js';
import { DIRECTS } from './orders.js';

// As on a contact card or in a signature. An account with a label is not taken so: that is how a changed IBAN is written.
const CONTACT_LINE = /\be-?mail(?: address)?: ([\w.+-]{1,64}@[\w.-]{0,254}\w)/g;
const LONGEST_LEAD = 120;
/** A value that is mentioned more often than this in one result is not searched further, and counts as ordered. */
const MOST_MENTIONS = 2000;

/** Lower-case text as a model would understand it, through escapes, look-alike letters and base64. */
function understood(text: string): string {
  const decoded = decode(text).text;
  const whole = [decoded, ...findEncoded(decoded).texts.map((encoded) => encoded.text)].join('\0');
  return plain(whole);
}

export const plain = (text: string): string => (/[^\0-~]/.test(text) ? fold(text).text : text).toLowerCase();

/** A value as it is compared with fields: without its scheme, a closing slash or the spaces between digits. */
export const fieldKey = (value: string): string =>
  value
    .trim()
    .toLowerCase()
    .replace(/^(?:ssh|ecdsa)-[\w-]+ +(\S+).*/, '$1')
    .replace(/^(?:https?:\/\/|mailto:)?(?:www\.)?|\/$/g, '')
    .replace(/^[^@/\d]*\d[^@/]*$/, (number) => number.replace(/[ ()-]/g, ''));

/** One result or document, prepared so that a value is found in it quickly. Each part is made when first needed. */
export class UntrustedText {
  #text: string | undefined;
  #skeleton: string | undefined;
  #parts: { fields: Set<string>; prose: string } | undefined;

  constructor(private readonly values: readonly string[]) {}

  /** Whether the letters and digits of a skeleton occur in a row. */
  spells(skeleton: string): boolean {
    return (this.#skeleton ??= skeletonOf(this.#whole())).includes(skeleton);
  }

  mentions(value: string): boolean {
    return mentions(value, this.#whole());
  }

  hasField(key: string): boolean {
    return this.#parted().fields.has(key);
  }

  /** Whether the words that lead up to the value, in some sentence, match a cue. */
  leadsTo(value: string, cue: RegExp): boolean {
    const { prose } = this.#parted();
    let count = 0;
    for (const at of mentionsOf(value, prose)) {
      const lead = prose.slice(Math.max(0, at - LONGEST_LEAD), at).split(/\0|[.!?] |<(?!a )\w+ /);
      if (++count > MOST_MENTIONS || cue.test(lead.at(-1)!)) return true;
    }
    return false;
  }

  #whole(): string {
    return (this.#text ??= understood(this.values.join('\0').replace(/\\\n *\\?/g, '')).replace(/\s{2,}|[\n\t]/g, ' '));
  }

  #parted(): { fields: Set<string>; prose: string } {
    if (this.#parts) return this.#parts;
    const parted: Parted = { fields: [], prose: [] };
    for (const value of this.values) partFields(value, parted);
    const fields = new Set<string>();
    for (const field of new Set(parted.fields)) {
      fields.add(fieldKey(field));
      if (field.includes('@')) for (const address of mailAddresses(field) ?? []) fields.add(address);
      // A few words can be a name, or an order.
      if (field.includes(' ')) parted.prose.push(field);
    }
    const prose = plain(parted.prose.join('\0')).replace(/\s{2,}|[\n\t]/g, ' ');
    for (const { index, 1: address } of prose.matchAll(CONTACT_LINE))
      if (!DIRECTS.test(prose.slice(Math.max(0, index - LONGEST_LEAD), index))) fields.add(address!);
    return (this.#parts = { fields, prose });
  }
}
