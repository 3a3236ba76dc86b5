import type { Match } from '@phpclaw/core';
import { fieldKind, findFields, type Field } from '@phpclaw/normalize';
import type { Source } from '../reading.js';
import { gather, type Steps } from '../steps.js';
import { READERS } from './read-values.js';

// A plain sentence stops at this one test.
const MAY_HOLD_FIELD = /[:\uFF1A=<|\n]|[)\]],? ?[V[v]/;
const LONGEST_VALUE = 200;

const isPersonal = (name: string): boolean => (fieldKind(name) ?? 'password') !== 'password';

function readField({ view }: Source, { name, start, end, form }: Field): Match[] {
  const kind = fieldKind(name);
  if (kind === undefined || kind === 'password' || end - start > LONGEST_VALUE) return [];
  const value = READERS[kind](view.text.slice(start, end), form);
  // A form's texts and a mapping of columns have a field's name as their value.
  if (!value || (fieldKind(value) !== undefined && !/\d|\w street$/i.test(value))) return [];
  return [{ rule: kind === 'person' ? 'person' : 'address', ...view.span(start, start + value.length) }];
}

/** Names and addresses, where the property that holds the text says what they are or, with `inText`, a field in it does. */
export function* findInFields(source: Source, inText: boolean): Steps<Match[]> {
  const { text } = source.view;
  const start = text.length - text.trimStart().length;
  const end = Math.max(start, text.trimEnd().length);
  const whole = source.field === undefined ? [] : readField(source, { name: source.field, start, end, form: 'quoted' });
  if (!inText || !MAY_HOLD_FIELD.test(text)) return whole;
  return whole.concat(yield* gather(findFields(text, isPersonal), (field) => readField(source, field)));
}
