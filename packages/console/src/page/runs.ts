import type { Context } from 'hono';
import { html } from 'hono/html';
import { findRuns } from '../store/runs.js';
import type { Database, RunRow } from '../store/schema.js';
import { PAGE_ROWS } from '../store/scope.js';
import { filters, nothing, pager, searchBox } from './controls.js';
import { badge, count, duration, link, visible, when, type Markup } from './format.js';
import { layout } from './layout.js';
import { param, readScope, wholeNumber } from './request.js';

export function runStatus({ blocks, errors, decisions }: RunRow): Markup {
  if (blocks > 0) return badge('blocked');
  if (errors > 0) return html`<span class="badge asked">Failed</span>`;
  return decisions > 0
    ? html`<span class="badge masked">Findings</span>`
    : html`<span class="badge clean">Clean</span>`;
}

const row = (run: RunRow): Markup =>
  html`<tr>
    <td><a href="${link('/run', { project: run.project, id: run.run_id })}">${when(run.started)}</a></td>
    <td>${runStatus(run)}</td>
    ${[run.project, run.tenant, run.caller, run.model].map((value) => html`<td class="wide">${visible(value ?? '–')}</td>`)}
    <td class="number wide">${count(run.tokens)}</td>
    <td class="number">${duration(run.ended - run.started)}</td>
  </tr>`;

const table = (runs: RunRow[]): Markup =>
  html`<div class="card table">
    <table>
      <thead>
        <tr>
          <th>Started</th>
          <th>Result</th>
          ${['Project', 'Tenant', 'Caller', 'Model'].map((name) => html`<th class="wide">${name}</th>`)}
          <th class="number wide">Tokens</th>
          <th class="number">Time</th>
        </tr>
      </thead>
      <tbody>
        ${runs.map(row)}
      </tbody>
    </table>
  </div>`;

export async function runsScreen(c: Context, db: Database): Promise<Markup> {
  const { scope, projects } = await readScope(c, db);
  const [search, time, id] = [param(c, 'q'), wholeNumber(param(c, 'before')), param(c, 'id')];
  const found = await findRuns(db, { ...scope, search, before: time && id ? { time, id } : undefined });
  const last = found.length > PAGE_ROWS && found[PAGE_ROWS - 1];
  const content = html`<h1>Runs</h1>
    ${filters(scope, projects, searchBox('A whole run id or caller', search))}
    ${found.length > 0 ? table(found.slice(0, PAGE_ROWS)) : nothing('No run matches. Try a longer period.')}
    ${pager(last && link('/runs', { ...scope, q: search, before: String(last.started), id: last.run_id }))}`;
  return layout('Runs', content, scope);
}
