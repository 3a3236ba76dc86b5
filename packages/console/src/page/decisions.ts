import type { Context } from 'hono';
import { html } from 'hono/html';
import { findDecisions, withMessages, type DecisionFilter } from '../store/decisions.js';
import { readGuards } from '../store/overview.js';
import { OUTCOMES, type Database } from '../store/schema.js';
import { PAGE_ROWS, type Scope } from '../store/scope.js';
import { asOptions, filters, nothing, pager, searchBox, select } from './controls.js';
import { decisionCard } from './decision-card.js';
import { link, OUTCOME_LABELS, type Markup } from './format.js';
import { layout } from './layout.js';
import { oneOf, param, readScope, wholeNumber } from './request.js';

const MARKS = { none: 'Not marked', right: 'Marked right', wrong: 'Marked wrong' };

export function readFilter(c: Context, scope: Scope): DecisionFilter {
  const [time, id] = [wholeNumber(param(c, 'before')), wholeNumber(param(c, 'id'))];
  return {
    ...scope,
    search: param(c, 'q'),
    guard: param(c, 'guard'),
    outcome: oneOf(OUTCOMES, param(c, 'outcome')),
    mark: oneOf(['none', 'right', 'wrong'], param(c, 'mark')),
    before: time && id ? { time, id } : undefined,
  };
}

export async function decisionsScreen(c: Context, db: Database): Promise<Markup> {
  const { scope, projects } = await readScope(c, db);
  const filter = readFilter(c, scope);
  const { search, guard, outcome, mark } = filter;
  const [found, guards] = await Promise.all([findDecisions(db, filter, PAGE_ROWS + 1), readGuards(db, scope)]);
  const shown = await withMessages(db, found.slice(0, PAGE_ROWS));
  const query = { ...scope, q: search, guard, outcome, mark };
  const last = found.length > PAGE_ROWS && found[PAGE_ROWS - 1];
  const content = html`<div class="heading">
      <h1>Decisions</h1>
      <span class="keys muted"
        ><kbd>J</kbd> <kbd>K</kbd> move · <kbd>R</kbd> right · <kbd>W</kbd> wrong · <kbd>/</kbd> search</span
      >
      <span class="actions">
        <a class="button" href="${link('/decisions.csv', query)}">Export CSV</a>
        <a
          class="button"
          href="${link('/marks.jsonl', { project: scope.project })}"
          title="Marked decisions on attacks that have their text, for phpclaw eval and train"
          >Export marks</a
        >
      </span>
    </div>
    ${filters(
      scope,
      projects,
      searchBox('Search blocked text, rule or caller', search),
      select('outcome', 'Outcome', [['', 'Any outcome'], ...Object.entries(OUTCOME_LABELS)], outcome),
      select('guard', 'Guard', [['', 'Any guard'], ...asOptions(guards.map(({ name }) => name).sort())], guard),
      select('mark', 'Mark', [['', 'Any mark'], ...Object.entries(MARKS)], mark),
    )}
    ${found.length === 0 && nothing('No decision matches. Try a longer period or fewer filters.')}
    ${shown.map((decision) => decisionCard(decision, 'list'))}
    ${pager(last && link('/decisions', { ...query, before: String(last.time), id: String(last.id) }))}`;
  return layout('Decisions', content, scope);
}
