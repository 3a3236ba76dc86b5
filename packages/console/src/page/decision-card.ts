import { html } from 'hono/html';
import { isCorrectable } from '../store/corrections.js';
import type { Person } from '../store/people.js';
import type { DecisionRow } from '../store/schema.js';
import { facts } from './controls.js';
import { badge, link, when, type Markup } from './format.js';
import { RIGHTS } from './rights.js';
import { marked, visible } from './text.js';

const NO_TEXT = html`<p class="muted">
  The application did not send the text. <code>cloudBlockedText</code> sends it, masked.
</p>`;

/** Each button sets one state, so pressing it twice changes nothing. The style sheet hides those that do not apply. */
function markButtons(decision: DecisionRow): Markup {
  const { id, mark } = decision;
  const button = (value: string, label: string): Markup =>
    html`<button name="mark" value="${value}" aria-pressed="${String(mark === value)}">${label}</button>`;
  return html`<form
    class="marks"
    method="post"
    action="/decisions/${id}/mark"
    aria-label="Was this decision right?"
    data-mark="${mark}"
  >
    ${isCorrectable(decision) && html`<a class="button allow" href="/decisions/${id}/allow">Allow…</a>`}
    <button class="quiet" name="mark" value="none">Clear</button>
    ${button('right', 'Right')}${button('wrong', 'Wrong')}
  </form>`;
}

/** One decision, in a list or, without what the run already says, in a timeline. */
export function decisionCard(decision: DecisionRow, reader: Person, place: 'list' | 'run'): Markup {
  const { id, project, run_id, time, outcome, guard, rule, score, stage, tool, tenant, caller } = decision;
  const { reason, answer, text, message, mark, marked_by } = decision;
  const owner = place === 'list' ? { project, tenant, caller } : {};
  const run = run_id && html`· <a href="${link('/run', { project, id: run_id })}">Run</a>`;
  return html`<article class="card decision" id="decision-${id}" tabindex="-1">
    <div class="heading">
      <h2>${badge(outcome)} ${visible(guard)}</h2>
      ${place === 'list' && html`<span class="muted"><a href="/decisions/${id}">${when(time)}</a> ${run}</span>`}
      ${RIGHTS.review(reader) ? markButtons(decision) : mark && html`<span class="badge pale">Marked ${mark}</span>`}
    </div>
    ${text && marked(text, JSON.parse(decision.spans) as [number, number][])}
    ${message && html`<div class="borrowed"><small class="muted">The run's message</small>${marked(message, [])}</div>`}
    ${outcome === 'blocked' && !text && stage !== 'tool_arguments' && NO_TEXT}
    <p>${visible(reason)}</p>
    ${facts({ rule, score: score?.toFixed(2), stage, tool, answer, ...owner, 'marked by': marked_by })}
  </article>`;
}
