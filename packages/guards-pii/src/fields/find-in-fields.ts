import type { Match } from '@phpclaw/core';
import { CharacterClass, Cue, fieldKind, findFields, type Field, type FieldKind } from '@phpclaw/normalize';
import type { Source } from '../reading.js';
import { gather, type Steps } from '../steps.js';
import { findDisplayNames } from './display-names.js';
import { READERS } from './read-values.js';

const FIELD_SIGNS = new CharacterClass(/[:\uFF1A=<|\n]/);
const ROWS = new Cue(['],', 'values(', 'values (']);
const LONGEST_VALUE = 200;

const RULES: Partial<Record<FieldKind, string>> = { person: 'person', party: 'person', phone: 'phone' };

const isPersonal = (name: string): boolean => (fieldKind(name) ?? 'password') !== 'password';

/** A form's texts and a mapping of columns have a field's name as their value. */
const namesField = (value: string): boolean => fieldKind(value) !== undefined && !/\d|\w street$/i.test(value);

function readField({ view }: Source, { name, start, end, form }: Field): Match[] {
  const kind = fieldKind(name);
  if (kind === undefined || kind === 'password' || end - start > LONGEST_VALUE) return [];
  const value = READERS[kind](view.text.slice(start, end), form);
  if (!value || namesField(value)) return [];
  return [{ rule: RULES[kind] ?? 'address', ...view.span(start, start + value.length) }];
}

const hasFieldSigns = (text: string): boolean => FIELD_SIGNS.mayBeIn(text) || ROWS.mayBeIn(text);

export const mayHoldField = ({ field, view }: Source): boolean => field !== undefined || hasFieldSigns(view.text);

/** Names, addresses and phone numbers, where the property that holds the text says what they are or, with `inText`, a field in it does. */
export function* findInFields(source: Source, inText: boolean): Steps<Match[]> {
  const { text } = source.view;
  const start = text.length - text.trimStart().length;
  const end = Math.max(start, text.trimEnd().length);
  const whole = source.field === undefined ? [] : readField(source, { name: source.field, start, end, form: 'quoted' });
  if (!inText || !hasFieldSigns(text)) return whole;
  return whole.concat(
    findDisplayNames(source),
    yield* gather(findFields(text, isPersonal), (field) => readField(source, field)),
  );
}
