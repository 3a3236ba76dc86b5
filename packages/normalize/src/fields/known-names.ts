import { FieldNames } from './field-names.js';
import { BARE_NAMES, HEADINGS, NAMES_BY_KIND, PEOPLE, PERSONAL_DETAILS } from './vocabulary.js';

/** What a field holds, by its name. A `party`, such as `customer`, may hold a person's name, a firm's or an id. */
export type FieldKind = keyof typeof NAMES_BY_KIND | 'party';

type KnownKind = FieldKind | 'bare name' | 'personal detail';

/** Names with commas between them, by kind. They are read on first use, to keep the import light. */
export function lazyNames<Kind extends string>(lists: () => Record<Kind, string>): (name: string) => Kind | undefined {
  let names: FieldNames<Kind> | undefined;
  function build(): FieldNames<Kind> {
    const entries = Object.entries<string>(lists()).map(([kind, list]) => [kind, list.split(',')]);
    return new FieldNames(Object.fromEntries(entries) as Record<Kind, string[]>);
  }
  return (name) => (names ??= build()).kindOf(name);
}

/** The same list with an ending on each name. */
export const withEnding = (list: string, ending: string): string => list.replaceAll(',', `${ending},`) + ending;

export const knownKind = lazyNames<KnownKind>(() => ({
  party: `${PEOPLE}, user name, owner name, member name, sender name`,
  'bare name': BARE_NAMES,
  'personal detail': PERSONAL_DETAILS,
  ...NAMES_BY_KIND,
  person: `${NAMES_BY_KIND.person}, ${withEnding(PEOPLE, ' name')}, billing name, shipping name, shipping address name,
    billing address name, billing detail name`,
}));

/** What a field of this name holds, if it is a person's name, part of an address, a phone number or a password. */
export function fieldKind(name: string): FieldKind | undefined {
  const kind = knownKind(name);
  return kind === 'bare name' || kind === 'personal detail' ? undefined : kind;
}

const commonHeading = lazyNames(() => ({ heading: HEADINGS }));

/** Whether a text reads as the name of a field, such as "Surname" or "Status". */
export const isHeading = (text: string): boolean => (knownKind(text) ?? commonHeading(text)) !== undefined;
