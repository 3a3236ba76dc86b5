import { stringify } from 'csv-stringify/sync';
import { setImmediate } from 'node:timers/promises';
import { CHUNK } from './chunks.js';
import { allDecisions, type DecisionFilter } from './decisions.js';
import type { Database } from './schema.js';
import type { Json } from './values.js';

const CSV_COLUMNS =
  'time project outcome guard rule score stage tool tenant caller run_id answer mark reason text'.split(' ');
/** Spreadsheets skip the space before a sign, and some take the full-width signs too. */
const FORMULA = /^(?:[\s\p{C}]*[=+\-@＝＋－＠]|[\t\r])/u;

/** Every event as it was posted, with its project, in JSON Lines. */
export async function* eventLines(db: Database, only?: string): AsyncGenerator<string> {
  for (let after = 0; ;) {
    const rows = await db
      .selectFrom('events')
      .select(['id', 'project', 'body'])
      .where('id', '>', after)
      .$if(Boolean(only), (query) => query.where('project', '=', only!))
      .orderBy('id')
      .limit(CHUNK)
      .execute();
    if (rows.length === 0) return;
    yield rows.map(({ project, body }) => `${JSON.stringify({ ...(JSON.parse(body) as Json), project })}\n`).join('');
    after = rows.at(-1)!.id;
    // The embedded database frees a statement only between turns of the event loop.
    await setImmediate();
  }
}

/** The decisions that pass a filter, as CSV in which no cell is a formula. */
export async function* decisionsCsv(db: Database, filter: DecisionFilter): AsyncGenerator<string> {
  yield stringify([CSV_COLUMNS], { bom: true });
  const cast = { string: (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell) };
  for await (const rows of allDecisions(db, filter)) {
    const cells = rows.map((row) => ({
      ...row,
      time: new Date(row.time).toISOString(),
      text: row.text ?? row.message,
    }));
    // Every text is quoted, since a spreadsheet may also split at semicolons.
    yield stringify(cells, { columns: CSV_COLUMNS, cast, quoted_string: true });
  }
}
