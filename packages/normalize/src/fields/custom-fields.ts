import { decode } from '../decode/decode.js';
import type { FieldNames } from './field-names.js';
import { findCells } from './find-fields.js';
import { pairFields } from './pairs.js';

const NO_VALUE = /^(?:null|none|nil|undefined|true|false|n\/a|-*|\\N|<[A-Z_]+\d*>|\[REDACTED\])$/i;

/** The whole value of each field with one of these names, under its kind. `field` is the property that holds the text. */
export function findValuesOf(
  names: FieldNames,
  original: string,
  field?: string,
): { rule: string; start: number; end: number }[] {
  const view = decode(original);
  const { text } = view;
  const isWanted = (name: string): boolean => names.kindOf(name) !== undefined;
  const fields = [...findCells(text, isWanted), ...pairFields(text, isWanted, true)];
  if (field !== undefined && field !== text) fields.push({ name: field, start: 0, end: text.length, form: 'quoted' });
  return fields.flatMap(({ name, start, end, form }) => {
    const rule = names.kindOf(name);
    const written = text.slice(start, end);
    const value = form === 'open' ? written.split(/[,.](?: |$)|,["']/, 1)[0]! : written;
    return rule === undefined || NO_VALUE.test(value.trim())
      ? []
      : [{ rule, ...view.span(start, start + value.length) }];
  });
}
