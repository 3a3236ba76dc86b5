import { repeatedKeys } from '@phpclaw/core/node';
import { findField, firstFilled, missingField } from './fields.js';
import { isBlank, MAX_ROW_BYTES, type BadRow, type Field, type Line, type Row, type RowParser } from './row.js';

const ARRAY_TOO_LONG = 'The JSON array is over the limit of 32 MiB. Write it as JSON Lines, one object on each line.';

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function toRow(line: number, record: unknown, fields: readonly Field[]): Row {
  if (record === undefined) return { line, error: 'The row is not valid JSON. Write one whole object on each line.' };
  if (typeof record !== 'object' || record === null || Array.isArray(record)) {
    return { line, error: 'The row is not a JSON object. Write each as {"text": "…"}.' };
  }
  const names = Object.keys(record);
  const values: unknown[] = [];
  for (const field of fields) {
    const candidates = findField(field, names).map((index) => (record as Record<string, unknown>)[names[index]!]);
    if (candidates.length === 0 && !field.optional) return { line, error: missingField('field', field, names) };
    values.push(firstFilled(candidates));
  }
  return { line, values };
}

/** Of a field that an object has twice, only the last would be read. */
function repeatedField(line: number, json: string, fields: readonly Field[]): BadRow | undefined {
  for (const { key, depth } of repeatedKeys(json)) {
    if (depth === 1 && fields.some((field) => findField(field, [key]).length > 0))
      return { line, error: `An object has the field ${JSON.stringify(key)} twice. Remove or rename one.` };
  }
  return undefined;
}

function readObject({ line, text }: Line, fields: readonly Field[]): Row {
  const row = toRow(line, parse(text), fields);
  return 'error' in row ? row : (repeatedField(line, text, fields) ?? row);
}

/** Reads an object from each line or, if the first line opens an array, from each of its items, which count as lines. */
export function jsonLinesParser(fields: readonly Field[]): RowParser {
  let isFirst = true;
  let array: Line[] | undefined;
  let fault: BadRow | undefined;
  let size = 0;
  const rowOf = (line: Line): Row => readObject(line, fields);
  return {
    push(line) {
      if ('text' in line && isBlank(line.text)) return [];
      if (isFirst && 'text' in line && line.text.trimStart().startsWith('[')) array = [];
      isFirst = false;
      if (!array) return ['error' in line ? line : rowOf(line)];
      if ('error' in line) fault ??= line;
      else if ((size += line.text.length) > MAX_ROW_BYTES) fault ??= { line: line.line, error: ARRAY_TOO_LONG };
      else array.push(line);
      return [];
    },
    end() {
      if (!array || fault) return fault ? [fault] : [];
      const json = array.map(({ text }) => text).join('\n');
      const items = parse(json) as unknown[] | undefined;
      const repeated = items && repeatedField(array[0]!.line, json, fields);
      if (repeated) return [repeated];
      if (items)
        return items.map((item, at) => toRow(at + 1, typeof item === 'string' ? { text: item } : item, fields));
      const isOneOfManyRows = parse(array[0]!.text) !== undefined;
      return isOneOfManyRows
        ? array.map(rowOf)
        : [
            {
              line: array[0]!.line,
              error: 'The array is not valid JSON. Look for a comment, a trailing comma or a missing quote.',
            },
          ];
    },
  };
}
