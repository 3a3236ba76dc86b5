import { findField, missingField } from './fields.js';
import { isBlank, type Field, type Line, type Row, type RowParser } from './row.js';

function parseRow({ line, text }: Line, fields: readonly Field[]): Row {
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    return { line, error: 'The row is not valid JSON. Write one whole object on each line.' };
  }
  if (typeof record !== 'object' || record === null || Array.isArray(record)) {
    return { line, error: 'The row is not a JSON object. Write each as {"text": "…"}.' };
  }
  const names = Object.keys(record);
  const values: unknown[] = [];
  for (const field of fields) {
    const name = names[findField(field, names)];
    if (name === undefined && !field.optional) return { line, error: missingField('field', field, names) };
    values.push(name === undefined ? undefined : (record as Record<string, unknown>)[name]);
  }
  return { line, values };
}

export function jsonLinesParser(fields: readonly Field[]): RowParser {
  return { push: (line) => ('error' in line ? [line] : isBlank(line.text) ? [] : [parseRow(line, fields)]) };
}
