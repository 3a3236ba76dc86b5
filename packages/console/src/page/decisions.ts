import { Hono } from 'hono';
import { html } from 'hono/html';
import { countDecisions, findDecision, findDecisions, type DecisionFilter } from '../store/decisions.js';
import { markDecision } from '../store/marks.js';
import { OUTCOME_LABELS, OUTCOMES, type DecisionRow } from '../store/schema.js';
import { PAGE_ROWS } from '../store/scope.js';
import { readOffers } from '../store/sums.js';
import { asOptions, filters, nothing, pager, searchBox, select } from './controls.js';
import { decisionCard } from './decision-card.js';
import { counted, link, type Query } from './format.js';
import { goTo } from './forms.js';
import { screen } from './layout.js';
import { field, oneOf, param, wholeNumber } from './request.js';
import { needs, notFound, RIGHTS, type LoggedIn, type Visit } from './rights.js';
import { readView, type View } from './view.js';

const MARKS = { none: 'Not marked', any: 'Marked', right: 'Marked right', wrong: 'Marked wrong' };

const SHORTCUTS = html`<span class="keys muted"
  ><kbd>J</kbd> <kbd>K</kbd> move · <kbd>R</kbd> right · <kbd>W</kbd> wrong · <kbd>/</kbd> search</span
>`;

export function readFilter(c: Visit, view: View): { filter: DecisionFilter; query: Query } {
  const [search, guard] = [param(c, 'q'), param(c, 'guard')];
  const [outcome, mark] = [
    oneOf(OUTCOMES, param(c, 'outcome')),
    oneOf(Object.keys(MARKS) as (keyof typeof MARKS)[], param(c, 'mark')),
  ];
  return {
    filter: { ...view.scope, search, guard, outcome, mark },
    query: { ...view.query, q: search, guard, outcome, mark },
  };
}

export async function decisionInPath(c: Visit): Promise<DecisionRow> {
  const decision = await findDecision(c.var.db, c.var.person.limits, wholeNumber(c.req.param('id')) ?? 0);
  if (!decision) throw notFound();
  return decision;
}

async function decisionsScreen(c: Visit): Promise<Response> {
  const [{ db, person }, view] = [c.var, await readView(c)];
  const { filter, query } = readFilter(c, view);
  const [time, id] = [wholeNumber(param(c, 'before')), wholeNumber(param(c, 'id'))];
  const [total, offers] = await Promise.all([countDecisions(db, filter), readOffers(db, view.scope, 'decisions')]);
  const found =
    total > 0
      ? await findDecisions(
          db,
          { ...filter, before: time && id ? { time, id } : undefined },
          Math.min(total, PAGE_ROWS + 1),
        )
      : [];
  const last = found.length > PAGE_ROWS && found[PAGE_ROWS - 1];
  const outcomes = Object.entries(OUTCOME_LABELS).filter(
    ([name]) => name === filter.outcome || offers.outcome.includes(name),
  );
  const content = html`<div class="heading">
      <h1>Decisions <span class="total">${counted(total, 'decision')}</span></h1>
      ${RIGHTS.review(person) && SHORTCUTS}
      <span class="actions">
        <a class="button" href="${link('/decisions.csv', query)}">Export CSV</a>
        <a class="button" href="${link('/marks', query)}">Export marks</a>
      </span>
    </div>
    ${filters(view, offers, [
      searchBox('Search for words, or "a phrase"', filter.search),
      select('outcome', 'Outcome', [['', 'Any outcome'], ...outcomes], filter.outcome),
      select('guard', 'Guard', [['', 'Any guard'], ...asOptions(offers.guard)], filter.guard),
      select('mark', 'Mark', [['', 'Marked or not'], ...Object.entries(MARKS)], filter.mark),
    ])}
    ${found.length === 0 && nothing('No decision matches. Try a longer period or fewer filters.')}
    ${found.slice(0, PAGE_ROWS).map((decision) => decisionCard(decision, person, 'list'))}
    ${pager(last && link('/decisions', { ...query, before: String(last.time), id: String(last.id) }))}`;
  return screen(c, 'Decisions', content, view.query);
}

export const decisionRoutes = new Hono<LoggedIn>()
  .get('/decisions', decisionsScreen)
  .get('/decisions/:id', async (c) =>
    screen(
      c,
      'Decisions',
      html`<h1>One decision</h1>
        ${decisionCard(await decisionInPath(c), c.var.person, 'list')}`,
    ),
  )
  .post('/decisions/:id/mark', needs('review'), async (c) => {
    const mark = oneOf(['right', 'wrong'], await field(c, 'mark')) ?? null;
    if (!(await markDecision(c.var.db, c.var.person, wholeNumber(c.req.param('id')) ?? 0, mark))) throw notFound();
    // The page's script stays where it is. A plain form goes back to its list.
    return c.req.header('Accept') === 'application/json' ? c.json({ mark }) : goTo(c);
  });
