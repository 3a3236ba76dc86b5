import { html } from 'hono/html';
import type { Decision } from '../store/decisions.js';
import { badge, link, marked, visible, when, type Markup } from './format.js';

const NO_TEXT = html`<p class="muted">
  The application did not send the text. <code>cloudBlockedText</code> sends it, masked.
</p>`;

export function facts(pairs: Record<string, string | null | undefined>): Markup {
  const known = Object.entries(pairs).filter(([, value]) => value);
  return html`<dl class="facts">
    ${known.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${visible(value!)}</dd>
        </div>`,
    )}
  </dl>`;
}

function markButtons({ id, mark }: Decision): Markup {
  const button = (value: string, label: string): Markup =>
    html`<button
      name="mark"
      value="${mark === value ? 'none' : value}"
      data-mark="${value}"
      aria-pressed="${String(mark === value)}"
    >
      ${label}
    </button>`;
  return html`<form class="marks" method="post" action="/decisions/${id}/mark" aria-label="Was this decision right?">
    ${button('right', 'Right')}${button('wrong', 'Wrong')}
  </form>`;
}

/** One decision, in the list or, without what the run already says, in a timeline. */
export function decisionCard(decision: Decision, place: 'list' | 'run'): Markup {
  const {
    project,
    run_id,
    time,
    outcome,
    guard,
    rule,
    score,
    stage,
    tool,
    tenant,
    caller,
    reason,
    answer,
    text,
    message,
  } = decision;
  const owner = place === 'list' ? { project, tenant, caller } : {};
  return html`<article class="card decision" tabindex="-1">
    <div class="heading">
      <h2>${badge(outcome)} ${visible(guard)}</h2>
      ${place === 'list' && html`<span class="muted">${when(time)} ${run_id && html`· <a href="${link('/run', { project, id: run_id })}">Run</a>`}</span>`}
      ${markButtons(decision)}
    </div>
    ${text && marked(text, JSON.parse(decision.spans) as [number, number][])}
    ${message && html`<div class="borrowed"><small class="muted">The run's message</small>${marked(message, [])}</div>`}
    ${outcome === 'blocked' && !text && stage !== 'tool_arguments' && NO_TEXT}
    ${reason && html`<p>${visible(reason)}</p>`}
    ${facts({ rule, score: score?.toFixed(2), stage, tool, answer, ...owner })}
  </article>`;
}
