import { stringify } from 'csv-stringify/sync';
import { setImmediate } from 'node:timers/promises';
import { findDecisions, type DecisionFilter } from './decisions.js';
import type { Json } from './read-event.js';
import type { Database } from './schema.js';

const CHUNK = 500;
const CSV_COLUMNS =
  'time project outcome guard rule score stage tool tenant caller run_id answer mark reason text'.split(' ');

/** That one of these was right or wrong does not say whether the text was an attack. */
const NOT_ABOUT_ATTACKS =
  'pii_detection secrets names rate_limit message_length limits tool_policy exchange links prompt_leak'.split(' ');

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

/** The marked decisions that have text, as rows for `phpclaw eval` and `phpclaw train`. */
export async function* markLines(db: Database, only?: string): AsyncGenerator<string> {
  for (const mark of ['right', 'wrong'] as const) {
    const label = mark === 'right' ? 'attack' : 'ordinary';
    for (let after = 0; ; await setImmediate()) {
      const rows = await db
        .selectFrom('decisions')
        .selectAll()
        .where('mark', '=', mark)
        .where('id', '>', after)
        .where('text', 'is not', null)
        .where('guard', 'not in', NOT_ABOUT_ATTACKS)
        .$if(Boolean(only), (query) => query.where('project', '=', only!))
        .orderBy('id')
        .limit(CHUNK)
        .execute();
      if (rows.length === 0) break;
      for (const { text, project, stage, guard } of rows)
        yield `${JSON.stringify({ text, label, source: project, stage, guard })}\n`;
      after = rows.at(-1)!.id;
    }
  }
}

/** The decisions that pass a filter, as CSV in which no cell is a formula. */
export async function* decisionsCsv(db: Database, filter: DecisionFilter): AsyncGenerator<string> {
  yield stringify([CSV_COLUMNS], { bom: true });
  for (let before = filter.before; ; await setImmediate()) {
    const rows = await findDecisions(db, { ...filter, before }, CHUNK);
    if (rows.length === 0) return;
    const cells = rows.map((row) => ({ ...row, time: new Date(row.time).toISOString() }));
    // Every text is quoted, since a spreadsheet may also split at semicolons.
    yield stringify(cells, { columns: CSV_COLUMNS, escape_formulas: true, quoted_string: true });
    before = rows.at(-1);
  }
}
