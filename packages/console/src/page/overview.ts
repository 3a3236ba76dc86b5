import { html } from 'hono/html';
import { OUTCOME_LABELS, OUTCOMES, type Outcome } from '../store/schema.js';
import { readBars, readOffers, readShares, sumOf, type Share, type Sums } from '../store/sums.js';
import { chart, type BarLink, type Series } from './chart.js';
import { filters } from './controls.js';
import { count, counted, duration, link, meanTime, roughly, type Markup, type Query } from './format.js';
import { screen } from './layout.js';
import type { Visit } from './rights.js';
import { visible } from './text.js';
import { readView } from './view.js';
import { welcome } from './welcome.js';

const MOST_SHARES = 25;

const DECISIONS: Series[] = OUTCOMES.map((outcome) => ({
  label: OUTCOME_LABELS[outcome],
  tone: outcome,
  outcome,
  of: (bar) => bar[outcome],
}));
const REQUESTS: Series[] = [{ label: 'Requests', tone: 'plain', of: (bar) => bar.requests }];
const LATENCY: Series[] = [{ label: 'Mean', tone: 'plain', of: (bar) => bar.reply_ms / (bar.replies || 1) }];
const TOKENS: Series[] = [
  { label: 'Input', tone: 'plain', of: (bar) => bar.input_tokens },
  { label: 'Output', tone: 'pale', of: (bar) => bar.output_tokens },
];

const outcomeLink = (query: Query, outcome: Outcome, number: number): Markup =>
  html`<a class="counted ${outcome}" href="${link('/decisions', { ...query, outcome })}"
    >${count(number)} ${OUTCOME_LABELS[outcome].toLowerCase()}</a
  >`;

function tiles(total: Sums, query: Query): Markup {
  const tile = (label: string, value: string, tone: string, href: string, ...notes: Markup[]): Markup =>
    html`<div class="card tile ${tone}">
      <a href="${href}"><span>${label}</span><strong>${value}</strong></a
      ><small>${notes}</small>
    </div>`;
  const ofRuns = (label: string, value: string, note: string): Markup =>
    tile(label, value, 'plain', link('/runs', query), html`<a href="${link('/runs', query)}">${note}</a>`);
  const ofOutcome = (outcome: Outcome, ...others: Outcome[]): Markup =>
    tile(
      OUTCOME_LABELS[outcome],
      count(total[outcome]),
      outcome,
      link('/decisions', { ...query, outcome }),
      ...others.map((other) => outcomeLink(query, other, total[other])),
    );
  const monitored = (['would_also_block', 'would_ask'] as const).filter((outcome) => total[outcome] > 0);
  return html`<div class="tiles">
    ${[
      ofRuns('Requests', count(total.requests), counted(total.model_calls, 'model call')),
      ofOutcome('blocked', 'asked'),
      ofOutcome('masked', 'redacted'),
      ofOutcome('would_block', 'would_clean', ...monitored),
      ofRuns(
        'Tokens',
        roughly(total.input_tokens + total.output_tokens),
        `${roughly(total.input_tokens)} in, ${roughly(total.output_tokens)} out`,
      ),
      ofRuns(
        'Mean latency',
        meanTime(total.reply_ms, total.replies),
        `${meanTime(total.model_ms, total.model_calls)} a model call`,
      ),
    ]}
  </div>`;
}

function shares(by: 'guard' | 'tenant', rows: Share[], query: Query): Markup {
  const byName = new Map<string, Partial<Sums>>();
  for (const { name, outcome, count } of rows) byName.set(name, { ...byName.get(name), [outcome]: count });
  const ranked = [...byName].map(([name, counts]) => ({
    name,
    counts,
    sum: Object.values(counts).reduce((a, b) => a + b),
  }));
  ranked.sort((a, b) => b.sum - a.sum);
  const items = ranked.slice(0, MOST_SHARES).map(({ name, counts, sum }) => {
    const [used, own] = [OUTCOMES.filter((outcome) => counts[outcome]), { ...query, [by]: name }];
    let x = 0;
    const parts = used.map(
      (outcome) =>
        html`<rect
          class="${outcome}"
          x="${(x += counts[outcome]!) - counts[outcome]!}"
          width="${counts[outcome]}"
          height="1"
        />`,
    );
    return html`<li>
      <a href="${link('/decisions', own)}">${visible(name)}</a>
      <svg viewBox="0 0 ${ranked[0]!.sum} 1" preserveAspectRatio="none" aria-hidden="true">${parts}</svg>
      <a class="counted number" href="${link('/decisions', own)}">${count(sum)}</a>
      <small>${used.map((outcome) => outcomeLink(own, outcome, counts[outcome]!))}</small>
    </li>`;
  });
  return html`<section class="card">
    <h2>
      Decisions by ${by}
      <span class="total"
        >${ranked.length > MOST_SHARES && `The first ${MOST_SHARES} of `}${counted(ranked.length, by)}</span
      >
    </h2>
    ${
      items.length > 0
        ? html`<ul class="shares">
            ${items}
          </ul>`
        : html`<p class="muted">No decision in this period names a ${by}.</p>`
    }
  </section>`;
}

export async function overviewScreen(c: Visit): Promise<Response> {
  const view = await readView(c);
  if (view.isEmpty) return screen(c, 'Overview', welcome(c));
  const [{ db }, { scope, query }] = [c.var, view];
  const [bars, guards, tenants, offers] = await Promise.all([
    readBars(db, scope, view.barMs),
    readShares(db, scope, 'guard'),
    readShares(db, scope, 'tenant'),
    readOffers(db, scope, 'runs'),
  ]);
  const linkOf: BarLink = (index, { outcome }) =>
    link(outcome ? '/decisions' : '/runs', {
      ...query,
      outcome,
      range: `${bars[index]!.start}-${bars[index + 1]?.start ?? scope.until ?? ''}`,
    });
  const content = html`<div class="heading">
      <h1>Overview</h1>
      ${filters(view, offers)}
    </div>
    ${tiles(sumOf(bars), query)} ${chart('Decisions', bars, DECISIONS, linkOf)}
    <div class="columns top">${shares('guard', guards, query)}${shares('tenant', tenants, query)}</div>
    <div class="columns small">
      ${chart('Requests', bars, REQUESTS, linkOf)}${chart('Tokens', bars, TOKENS, linkOf)}${chart('Mean latency', bars, LATENCY, linkOf, duration)}
    </div>`;
  return screen(c, 'Overview', content, query);
}
