import type { Field, IsWanted } from './field.js';
import { lineTableFields } from './line-tables.js';
import { markupFields } from './markup.js';
import { pairFields } from './pairs.js';
import { tupleFields } from './tuples.js';

/** The values whose name stands apart from them: in the columns of any kind of table, and in the controls of a form. */
export function* findCells(text: string, isWanted: IsWanted): Generator<Field> {
  if (text.includes('\n')) yield* lineTableFields(text, isWanted);
  yield* tupleFields(text, isWanted);
  yield* markupFields(text, isWanted);
}

/**
 * The values of the fields whose name is wanted: cells, and those after a key or a label. They come in no order, and may overlap.
 * @example [...findFields('id,surname\n7,Vale', (name) => fieldKind(name) === 'person')] // one field, from 13 to 17
 */
export function* findFields(text: string, isWanted: IsWanted): Generator<Field> {
  yield* findCells(text, isWanted);
  yield* pairFields(text, isWanted);
}
