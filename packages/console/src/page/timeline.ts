import { html } from 'hono/html';
import { MAX_STEPS, runsNamed, stepsOf, type Step } from '../store/runs.js';
import type { RunRow } from '../store/schema.js';
import { textOf } from '../store/values.js';
import { facts, notice } from './controls.js';
import { decisionCard } from './decision-card.js';
import { count, duration, when, type Markup } from './format.js';
import { screen } from './layout.js';
import { param } from './request.js';
import { notFound, type Visit } from './rights.js';
import { resultBadge } from './runs.js';
import { marked, visible } from './text.js';

/** By event: its title, the field that names its subject, and the field that holds its content. */
const KINDS = new Map<string, [title: string, subject?: string, content?: string]>([
  ['request.allowed', ['Allowed', 'tool_name']],
  ['agent.before', ['Message', undefined, 'message']],
  ['provider.response', ['Model call', 'model']],
  ['provider.retry', ['Model call retried', 'model', 'error']],
  ['provider.error', ['Model call failed', 'model', 'error']],
  ['tool.before', ['Tool call', 'tool_name', 'tool_input']],
  ['tool.after', ['Tool result', 'tool_name', 'tool_result']],
  ['tool.error', ['Tool failed', 'tool_name', 'error']],
  ['tool.not_found', ['Unknown tool', 'tool_name', 'tool_input']],
  ['agent.after', ['Reply', undefined, 'text']],
  ['agent.error', ['Run failed', 'class', 'error']],
]);

/** The step that follows each of these says the same. */
const IMPLIED = ['agent.iteration', 'provider.request'];

function stepCard({ name, time, fields }: Step, { started, ended }: RunRow): Markup {
  const [title = name, subject, content] = KINDS.get(name) ?? [];
  const value = content && fields[content];
  const { duration_ms: ms, input_tokens: input, output_tokens: output } = fields;
  const tokens =
    typeof input === 'number' && typeof output === 'number' && `${count(input)} in, ${count(output)} out · `;
  return html`<div class="card step">
    <div class="heading">
      <h2>${visible(title)} <code>${subject && visible(textOf(fields[subject]) ?? '')}</code></h2>
      ${
        typeof ms === 'number' &&
        html`<span class="muted">${tokens}${duration(ms)}</span>
          <svg
            class="span"
            viewBox="0 0 ${Math.max(ended - started, 1)} 1"
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <rect class="plain" x="${time - started - ms}" width="${Math.max(ms, 0)}" height="1" />
          </svg>`
      }
    </div>
    ${value ? marked(typeof value === 'string' ? value : JSON.stringify(value), []) : ''}
    ${
      !KINDS.has(name) &&
      html`<details>
        <summary>Fields</summary>
        ${marked(JSON.stringify(fields), [])}
      </details>`
    }
  </div>`;
}

export async function timelineScreen(c: Visit): Promise<Response> {
  const { db, person } = c.var;
  const [run] = await runsNamed(db, person.limits, param(c, 'id') ?? '', param(c, 'project'));
  if (!run) throw notFound();
  const steps = await stepsOf(db, run);
  const { run_id: id, project, tenant, caller, model, started, ended } = run;
  const items = steps
    .filter(({ name }) => !IMPLIED.includes(name))
    .map(
      (step) =>
        html`<li class="${step.decision?.outcome ?? 'pale'}">
          <span class="muted">+${duration(step.time - started)}</span>
          ${step.decision ? decisionCard(step.decision, person, 'run') : stepCard(step, run)}
        </li>`,
    );
  return screen(
    c,
    'Runs',
    html`<h1>Run of ${when(started)} ${resultBadge(run)}</h1>
      ${facts({ id, project, tenant, caller, model, tokens: count(run.input_tokens + run.output_tokens), time: duration(ended - started) })}
      ${notice(run.events > MAX_STEPS ? `These are the first ${MAX_STEPS} of ${count(run.events)} events.` : undefined)}
      <ol class="timeline">
        ${items}
      </ol>`,
  );
}
