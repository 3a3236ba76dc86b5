import { Shared } from '../share.js';
import { tableFields, type Field, type IsWanted, type Table } from './field.js';
import { lineTables } from './line-tables.js';
import { controlFields, htmlTables, mayHoldControls } from './markup.js';
import { pairFields } from './pairs.js';
import { tupleFields, tupleOpenings } from './tuples.js';

/** What a text holds, whichever names are wanted. */
type Outline = { tables: Table[]; openings: RegExp[]; hasControls: boolean };

const outlines = new Shared<Outline>((text) => ({
  tables: lineTables(text).concat(htmlTables(text)),
  openings: tupleOpenings(text),
  hasControls: mayHoldControls(text),
}));

/** A dump repeats its columns in each statement. */
function askedOnce(isWanted: IsWanted): IsWanted {
  const answers = new Map<string, boolean>();
  return (name) => answers.get(name) ?? answers.set(name, isWanted(name)).get(name)!;
}

function* cellsIn(text: string, { tables, openings, hasControls }: Outline, isWanted: IsWanted): Generator<Field> {
  for (const table of tables) yield* tableFields(table, isWanted);
  for (const opening of openings) yield* tupleFields(text, opening, isWanted);
  if (hasControls) yield* controlFields(text, isWanted);
}

/** The values whose name stands apart from them: in the columns of any kind of table, and in the controls of a form. */
export function findCells(text: string, isWanted: IsWanted): Iterable<Field> {
  const outline = outlines.of(text);
  const isPlain = outline.tables.length === 0 && outline.openings.length === 0 && !outline.hasControls;
  return isPlain ? [] : cellsIn(text, outline, askedOnce(isWanted));
}

/**
 * The values of the fields whose name is wanted: cells, and those after a key or a label. They come in no order, and may overlap.
 * @example [...findFields('id,surname\n7,Vale', (name) => fieldKind(name) === 'person')] // one field, from 13 to 17
 */
export function* findFields(text: string, isWanted: IsWanted): Generator<Field> {
  yield* findCells(text, isWanted);
  yield* pairFields(text, isWanted);
}
