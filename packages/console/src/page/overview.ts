import type { Context } from 'hono';
import { html } from 'hono/html';
import { readOverview, type Overview, type Share } from '../store/overview.js';
import { OUTCOMES, type Database } from '../store/schema.js';
import type { Scope } from '../store/scope.js';
import { chart, type Series } from './chart.js';
import { filters } from './controls.js';
import { count, duration, link, OUTCOME_LABELS, visible, type Markup } from './format.js';
import { layout } from './layout.js';
import { readScope } from './request.js';

const mean = (sum: number, times: number): number => (times > 0 ? sum / times : 0);

const DECISIONS: Series[] = OUTCOMES.map((name) => ({
  label: OUTCOME_LABELS[name],
  tone: name,
  of: (bar) => bar[name],
}));
const REQUESTS: Series[] = [{ label: 'Requests', tone: 'plain', of: (bar) => bar.requests }];
const LATENCY: Series[] = [{ label: 'Mean', tone: 'plain', of: (bar) => mean(bar.reply_ms, bar.replies) }];
const TOKENS: Series[] = [
  { label: 'Input', tone: 'plain', of: (bar) => bar.input_tokens },
  { label: 'Output', tone: 'pale', of: (bar) => bar.output_tokens },
];

const welcome = (baseUrl: string): Markup =>
  html`<section class="card welcome">
    <h1>Connect an application</h1>
    <p class="muted">No event has arrived yet. Three lines send the first one.</p>
    <ol>
      <li>
        Install the client in your application.
        <pre>npm install @phpclaw/cloud</pre>
      </li>
      <li>
        Make a key, on the <a href="/keys">Keys</a> screen or where the console runs.
        <pre>npx phpclaw-console key create my-app</pre>
      </li>
      <li>
        Give it to your agent. Every adapter takes the same two settings as options.
        <pre>Claw.builder().cloudKey(key).cloudBaseUrl('${baseUrl}')</pre>
      </li>
    </ol>
    <p class="muted">
      Add <code>.cloudBlockedText()</code> to see what was blocked, with personal data and secrets starred out.
    </p>
    <a class="button primary" href="/">Check again</a>
  </section>`;

function tiles({ total }: Overview, scope: Scope): Markup {
  const tile = (label: string, value: string, note: string, tone: string, href: string): Markup =>
    html`<a class="card tile ${tone}" href="${href}"
      ><span>${label}</span><strong>${value}</strong><small>${note}</small></a
    >`;
  const [runs, decisions] = [link('/runs', scope), (outcome: string) => link('/decisions', { ...scope, outcome })];
  const time = (sum: number, times: number): string => (times > 0 ? duration(sum / times) : '–');
  return html`<div class="tiles">
    ${[
      tile('Requests', count(total.requests), `${count(total.model_calls)} model calls`, 'plain', runs),
      tile('Blocked', count(total.blocked), `${count(total.asked)} asked a person`, 'blocked', decisions('blocked')),
      tile('Masked', count(total.masked), `${count(total.redacted)} more redacted`, 'masked', decisions('masked')),
      tile(
        'Would block',
        count(total.would_block),
        `monitored; ${count(total.would_clean)} to clean`,
        'would_block',
        decisions('would_block'),
      ),
      tile(
        'Tokens',
        count(total.input_tokens + total.output_tokens),
        `${count(total.input_tokens)} in, ${count(total.output_tokens)} out`,
        'plain',
        runs,
      ),
      tile(
        'Mean latency',
        time(total.reply_ms, total.replies),
        `${time(total.model_ms, total.model_calls)} a model call`,
        'plain',
        runs,
      ),
    ]}
  </div>`;
}

function shares(by: 'guard' | 'tenant', rows: Share[], scope: Scope): Markup {
  const sumOf = (row: Share): number => OUTCOMES.reduce((sum, name) => sum + row[name], 0);
  const items = rows.map((row) => {
    const used = OUTCOMES.filter((name) => row[name] > 0);
    const summary = used.map((name) => `${OUTCOME_LABELS[name]}: ${count(row[name])}`).join(', ');
    let x = 0;
    const parts = used.map(
      (name) => html`<rect class="${name}" x="${(x += row[name]) - row[name]}" width="${row[name]}" height="1" />`,
    );
    return html`<li>
      <a href="${link('/decisions', { ...scope, [by]: row.name })}">${visible(row.name)}</a>
      <svg viewBox="0 0 ${sumOf(rows[0]!)} 1" preserveAspectRatio="none" role="img">
        <title>${summary}</title>
        ${parts}
      </svg>
      <span>${count(sumOf(row))}</span>
    </li>`;
  });
  return html`<section class="card">
    <h2>Decisions by ${by}</h2>
    ${
      items.length > 0
        ? html`<ul class="shares">
            ${items}
          </ul>`
        : html`<p class="muted">No decision in this period names a ${by}.</p>`
    }
  </section>`;
}

export async function overviewScreen(c: Context, db: Database, baseUrl: string): Promise<Markup> {
  const { scope, projects, isEmpty } = await readScope(c, db);
  if (isEmpty) return layout('Overview', welcome(baseUrl));
  const overview = await readOverview(db, scope);
  const { bars, guards, tenants } = overview;
  const content = html`<div class="heading">
      <h1>Overview</h1>
      ${filters(scope, projects)}
    </div>
    ${tiles(overview, scope)} ${chart('Decisions', bars, DECISIONS)}
    <div class="columns">${shares('guard', guards, scope)}${shares('tenant', tenants, scope)}</div>
    <div class="columns small">
      ${chart('Requests', bars, REQUESTS)}${chart('Tokens', bars, TOKENS)}${chart('Mean latency', bars, LATENCY, duration)}
    </div>`;
  return layout('Overview', content, scope);
}
