import { html } from 'hono/html';
import { runKey } from '../store/run-sums.js';
import { findRuns, RESULTS, runsNamed, type Result, type Run } from '../store/runs.js';
import { PAGE_ROWS } from '../store/scope.js';
import { readOffers, sumRuns } from '../store/sums.js';
import { facts, filters, nothing, pager, searchBox, select } from './controls.js';
import { count, counted, duration, link, meanTime, when, type Markup } from './format.js';
import { screen } from './layout.js';
import { oneOf, param, wholeNumber } from './request.js';
import type { Visit } from './rights.js';
import { visible } from './text.js';
import { readView } from './view.js';

const LOOKS: Record<Result, [label: string, tone: string]> = {
  blocked: ['Blocked', 'blocked'],
  failed: ['Failed', 'asked'],
  unfinished: ['Unfinished', 'would_block'],
  findings: ['Findings', 'masked'],
  clean: ['Clean', 'clean'],
};

export const resultBadge = ({ result }: Run): Markup =>
  html`<span class="badge ${LOOKS[result][1]}">${LOOKS[result][0]}</span>`;

const row = (run: Run): Markup =>
  html`<tr>
    <td class="tight"><a href="${link('/run', { project: run.project, id: run.run_id })}">${when(run.started)}</a></td>
    <td class="tight">${resultBadge(run)}</td>
    <td><span class="excerpt" dir="auto">${visible(run.message ?? '–')}</span></td>
    ${[run.project, run.tenant, run.caller, run.model].map((value) => html`<td class="wide label">${visible(value ?? '–')}</td>`)}
    <td class="number wide">${count(run.input_tokens + run.output_tokens)}</td>
    <td class="number wide">
      ${run.result === 'unfinished' || run.ended === run.started ? '–' : duration(run.ended - run.started)}
    </td>
  </tr>`;

const table = (runs: Run[]): Markup =>
  html`<div class="card table">
    <table>
      <thead>
        <tr>
          <th>Started</th>
          <th>Result</th>
          <th>Message</th>
          ${['Project', 'Tenant', 'Caller', 'Model'].map((name) => html`<th class="wide">${name}</th>`)}
          <th class="number wide">Tokens</th>
          <th class="number wide">Time</th>
        </tr>
      </thead>
      <tbody>
        ${runs.map(row)}
      </tbody>
    </table>
  </div>`;

export async function runsScreen(c: Visit): Promise<Response> {
  const [{ db, person }, view] = [c.var, await readView(c)];
  const [search, result] = [param(c, 'q'), oneOf(RESULTS, param(c, 'result'))];
  const [time, id] = [wholeNumber(param(c, 'before')), param(c, 'id')];
  const filter = { ...view.scope, search, result };
  const [sums, offers] = await Promise.all([sumRuns(db, filter), readOffers(db, view.scope, 'runs')]);
  const found =
    sums.requests > 0
      ? await findRuns(
          db,
          { ...filter, before: time && id ? { time, id } : undefined },
          Math.min(sums.requests, PAGE_ROWS + 1),
        )
      : [];
  const named = search ? await runsNamed(db, person.limits, search.trim()) : [];
  const elsewhere = named.filter((run) => !found.map(runKey).includes(runKey(run)));
  const last = found.length > PAGE_ROWS && found[PAGE_ROWS - 1];
  const content = html`<div class="heading">
      <h1>Runs <span class="total">${counted(sums.requests, 'run')}</span></h1>
      ${facts({
        'model calls': count(sums.model_calls),
        'tokens in': count(sums.input_tokens),
        out: count(sums.output_tokens),
        'mean latency': meanTime(sums.reply_ms, sums.replies),
        'a model call': meanTime(sums.model_ms, sums.model_calls),
      })}
    </div>
    ${filters(view, offers, [
      searchBox('Search for words, or a run id', search),
      select(
        'result',
        'Result',
        [['', 'Any result'], ...RESULTS.map((name): [string, string] => [name, LOOKS[name][0]])],
        result,
      ),
    ])}
    ${
      elsewhere.length > 0 &&
      html`<h2>With this id, whatever the period and filters</h2>
        ${table(elsewhere)}`
    }
    ${found.length > 0 ? table(found.slice(0, PAGE_ROWS)) : elsewhere.length === 0 && nothing('No run matches. Try a longer period or fewer filters.')}
    ${pager(last && link('/runs', { ...view.query, q: search, result, before: String(last.started), id: last.run_id }))}`;
  return screen(c, 'Runs', content, view.query);
}
