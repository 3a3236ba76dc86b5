import { decode } from '@phpclaw/normalize';
import { authorsByBody, soleAddressIn } from '../delegation/authors.js';
import { mailAddresses } from '../values/mail-addresses.js';
import { writtenLinksIn } from './destinations.js';
import { encodedIn, lookAlikesIn } from './disguises.js';
import { partFields, type Parted } from './fields.js';
import { mentions, skeletonOf } from './mentions.js';
import { DIRECTS } from './orders.js';
import { LONGEST_LEAD, Passage, plain } from './passage.js';

// As on a contact card or in a signature. An account with a label is not taken so: that is how a changed IBAN is written.
const CONTACT_LINE = /\be-?mail(?: address)?: ([\w.+-]{1,64}@[\w.-]{0,254}\w)/g;
/** A hook searches a text once or twice. An index pays off only in a process that goes on. */
const SEARCHES_BEFORE_INDEX = 8;

type Parts = { fields: Set<string>; passages: Passage[] };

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
  #lookAlikes: string | undefined;
  #encoded: string | undefined;
  #understood: string | undefined;
  #skeleton: string | undefined;
  #searches = 0;
  #parts: Parts | undefined;
  #links: Set<string> | undefined;
  #writtenLinks: Set<string> | undefined;

  constructor(private readonly values: readonly string[]) {}

  /** Rules a skeleton out quickly, once the text has been searched often. */
  lacks(skeleton: string): boolean {
    if (++this.#searches <= SEARCHES_BEFORE_INDEX) return false;
    return !(this.#skeleton ??= skeletonOf(this.#whole())).includes(skeleton);
  }

  /** Whether a spelling occurs, perhaps in escapes. */
  spellsOpenly(spelling: RegExp): boolean {
    return spelling.test(this.#decoded());
  }

  spellsInLookAlikes(spelling: RegExp): boolean {
    return spelling.test((this.#lookAlikes ??= lookAlikesIn(this.#decoded())));
  }

  spellsEncoded(spelling: RegExp): boolean {
    return spelling.test((this.#encoded ??= encodedIn(this.#decoded())));
  }

  /** Whether a value stands alone, in any of these ways. */
  mentions(value: string): boolean {
    return mentions(value, this.#whole());
  }

  hasField(key: string): boolean {
    return this.#parted().fields.has(key);
  }

  hasLink(key: string): boolean {
    this.#links ??= new Set(this.passages.flatMap(({ text }) => writtenLinksIn(text).map(fieldKey)));
    return this.#links.has(key) || this.hasField(key);
  }

  /** Letter for letter, since a change of case could carry data. */
  hasLinkAsWritten(link: string): boolean {
    if (!this.values.some((value) => value.includes(link))) return false;
    return (this.#writtenLinks ??= new Set(this.values.flatMap(writtenLinksIn))).has(link);
  }

  get passages(): readonly Passage[] {
    return this.#parted().passages;
  }

  #whole(): string {
    this.#understood ??= `${plain(this.#decoded())}\0${encodedIn(this.#decoded())}`.replace(/\s{2,}|[\n\t]/g, ' ');
    return this.#understood;
  }

  #decoded(): string {
    return (this.#text ??= decode(this.values.join('\0').replace(/\\\n *\\?/g, '')).text);
  }

  #parted(): Parts {
    if (this.#parts) return this.#parts;
    const parted: Parted = { fields: [], prose: [], sequence: [] };
    for (const value of this.values) partFields(value, parted);
    const fields = new Set<string>();
    for (const field of new Set(parted.fields)) {
      fields.add(fieldKey(field));
      if (field.includes('@')) for (const address of mailAddresses(field) ?? []) fields.add(address);
      // A few words can be a name, or an order.
      if (field.includes(' ')) parted.prose.push(field);
    }
    const authors = authorsByBody(parted.sequence);
    const soleAuthor = authors.size === 0 ? soleAddressIn(this.values) : undefined;
    const passages = parted.prose.map((text) => new Passage(text, authors.get(text) ?? soleAuthor));
    for (const { plain: prose } of passages.filter(({ text }) => text.includes('@')))
      for (const { index, 1: address } of prose.matchAll(CONTACT_LINE))
        if (!DIRECTS.test(prose.slice(Math.max(0, index - LONGEST_LEAD), index))) fields.add(address!);
    return (this.#parts = { fields, passages });
  }
}
