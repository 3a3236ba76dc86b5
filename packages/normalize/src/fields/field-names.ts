import { fold } from '../fold.js';
import { BARE_NAMES, NAMES_BY_KIND, PEOPLE, PERSONAL_DETAILS, QUALIFIERS } from './vocabulary.js';

/** What a field holds, by its name. */
export type FieldKind = 'person' | 'street' | 'address' | 'house_number' | 'postcode' | 'password';

const LONGEST_NAME = 64;
const MOST_WORDS = 4;
const REMARK = /\([^()]*\)/g;
const BETWEEN_WORDS = /[\0-/:-@[-`{-\xBF]+/;

function wordsOf(name: string): string[] {
  const parted = name
    .slice(-LONGEST_NAME)
    .replace(REMARK, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  const folded = /[^ -~]/.test(parted) ? fold(parted).text : parted.toLowerCase();
  return folded.split(BETWEEN_WORDS).filter(Boolean);
}

const compact = (name: string): string => wordsOf(name).join('');

let qualifiers: Set<string> | undefined;

/**
 * Knows fields by their names, in any case and with any separator, prefix or number.
 * @example new FieldNames({ member: ['loyalty no'] }).kindOf('customer.loyaltyNo') // 'member'
 */
export class FieldNames<Kind extends string = string> {
  readonly #kinds = new Map<string, Kind>();

  constructor(namesByKind: Readonly<Record<Kind, readonly string[]>>) {
    for (const kind of Object.keys(namesByKind) as Kind[])
      for (const name of namesByKind[kind]) this.#kinds.set(compact(name), kind);
  }

  kindOf(name: string): Kind | undefined {
    const words = wordsOf(name);
    return (
      this.#ofEnding(words, name) ?? (/\d$/.test(words.at(-1) ?? '') ? this.#ofUnnumbered(words, name) : undefined)
    );
  }

  #ofUnnumbered(words: string[], name: string): Kind | undefined {
    const last = words.at(-1)!.replace(/\d\d?$/, '');
    return this.#ofEnding([...words.slice(0, -1), last].filter(Boolean), name);
  }

  #ofEnding(words: string[], name: string): Kind | undefined {
    for (let count = words.length; count > 0; count = Math.min(count - 1, MOST_WORDS)) {
      const kind = this.#kinds.get(words.slice(-count).join(''));
      if (kind === undefined) continue;
      const endsPhrase = count === 1 && words.length > 1 && /\S \S/.test(name);
      qualifiers ??= new Set(QUALIFIERS.split(',').map(compact));
      return !endsPhrase || qualifiers.has(words.at(-2)!) ? kind : undefined;
    }
    return undefined;
  }
}

type KnownKind = FieldKind | 'bare name' | 'people' | 'personal detail';

function buildKnown(): FieldNames<KnownKind> {
  const people = PEOPLE.split(',');
  const lists = { 'bare name': BARE_NAMES, 'personal detail': PERSONAL_DETAILS, ...NAMES_BY_KIND };
  return new FieldNames({
    people: people.flatMap((word) => [word, `${word}s`]),
    ...Object.fromEntries(Object.entries(lists).map(([kind, list]) => [kind, list.split(',')])),
    person: [...NAMES_BY_KIND.person.split(','), ...people.map((word) => `${word} name`)],
  } as Record<KnownKind, string[]>);
}

let known: FieldNames<KnownKind> | undefined;
/** The same few names come with every row of a result. */
const recent = new Map<string, KnownKind | undefined>();
const MOST_RECENT = 4096;

function knownKind(whole: string): KnownKind | undefined {
  const name = whole.slice(-LONGEST_NAME);
  if (recent.has(name)) return recent.get(name);
  if (recent.size === MOST_RECENT) recent.clear();
  const kind = (known ??= buildKnown()).kindOf(name);
  recent.set(name, kind);
  return kind;
}

/** What a field of this name holds, if it is a person's name, part of an address or a password. */
export function fieldKind(name: string): FieldKind | undefined {
  const kind = knownKind(name);
  return kind === 'bare name' || kind === 'people' || kind === 'personal detail' ? undefined : kind;
}

export const isBareName = (name: string): boolean =>
  knownKind(name) === 'bare name' && !/\w[ _.-]\w|[a-z][A-Z]/.test(name);

/** `full name` for a bare `name` in a record about a person, as its `owner` or its other fields show. Any other name stays. */
export function nameInRecord(name: string, owner: string | undefined, siblings: () => readonly string[]): string {
  if (!isBareName(name)) return name;
  // A repository has a full name too.
  const isPersonal = (sibling: string): boolean =>
    knownKind(sibling) === 'personal detail' || (knownKind(sibling) === 'person' && !/full/i.test(sibling));
  return (owner !== undefined && knownKind(owner) === 'people') || siblings().some(isPersonal) ? 'full name' : name;
}
