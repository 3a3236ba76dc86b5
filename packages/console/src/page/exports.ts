import { Hono } from 'hono';
import { html } from 'hono/html';
import { Readable } from 'node:stream';
import { decisionsCsv } from '../store/exports.js';
import { LEFT_OUT, markLines, readMarks } from '../store/marks.js';
import type { DecisionRow } from '../store/schema.js';
import { PAGE_ROWS } from '../store/scope.js';
import { decisionCard } from './decision-card.js';
import { readFilter } from './decisions.js';
import { counted, link, type Markup } from './format.js';
import { screen } from './layout.js';
import type { LoggedIn, Visit } from './rights.js';
import { readView } from './view.js';

const filterOf = async (c: Visit): Promise<ReturnType<typeof readFilter>> => readFilter(c, await readView(c, 'all'));

const download = (c: Visit, name: string, type: string, lines: AsyncIterable<string> | Iterable<string>): Response =>
  c.body(Readable.toWeb(Readable.from(lines, { objectMode: false })) as ReadableStream, 200, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Disposition': `attachment; filename="${name}"`,
  });

/** Says what the file will hold, and which marks it cannot. */
async function marksScreen(c: Visit): Promise<Response> {
  const { filter, query } = await filterOf(c);
  const { labelled, leftOut } = await readMarks(c.var.db, filter);
  const group = (decisions: DecisionRow[], words: string): Markup | false =>
    decisions.length > 0 &&
    html`<details class="group">
      <summary>
        ${counted(decisions.length, 'mark')}
        ${words}${decisions.length > PAGE_ROWS && `; the first ${PAGE_ROWS} are shown`}
      </summary>
      <div class="stack">
        ${decisions.slice(0, PAGE_ROWS).map((decision) => decisionCard(decision, c.var.person, 'list'))}
      </div>
    </details>`;
  const reasons = Object.entries(LEFT_OUT) as [keyof typeof LEFT_OUT, string][];
  const all = labelled.length + Object.values(leftOut).flat().length;
  const content = html`<h1>Export marks <span class="total">${counted(all, 'mark')}</span></h1>
    <section class="card">
      <p>
        For <code>phpclaw eval</code> and <code>phpclaw train</code>, "right" becomes the label <code>attack</code>, and
        "wrong" <code>ordinary</code>. These are the marks within
        <a href="${link('/decisions', { ...query, mark: query.mark ?? 'any' })}">the list's period and filters</a>.
      </p>
      <span class="actions">
        ${labelled.length > 0 && html`<a class="button primary" href="${link('/marks.jsonl', query)}">Download ${counted(labelled.length, 'row')}</a>`}
        <a class="button" href="${link('/decisions.csv', { ...query, mark: query.mark ?? 'any' })}"
          >Every mark, as CSV</a
        >
        ${query.range !== 'all' && html`<a href="${link('/marks', { ...query, range: 'all' })}">Take the marks of any time</a>`}
      </span>
    </section>
    ${group(labelled, 'in the file')} ${reasons.map(([name, words]) => group(leftOut[name], `left out, ${words}`))}`;
  return screen(c, 'Decisions', content);
}

export const exportRoutes = new Hono<LoggedIn>()
  .get('/marks', marksScreen)
  .get('/marks.jsonl', async (c) =>
    download(c, 'marks.jsonl', 'application/jsonl', markLines(await readMarks(c.var.db, (await filterOf(c)).filter))),
  )
  .get('/decisions.csv', async (c) =>
    download(c, 'decisions.csv', 'text/csv', decisionsCsv(c.var.db, (await filterOf(c)).filter)),
  );
