import { html } from 'hono/html';
import { STAGES, type GuardChain, type Stage, type Verdict } from 'phpclaw';
import { ignoreEvents } from '../ignore-events.js';
import { asOptions, facts, select } from './controls.js';
import { badge, type Markup } from './format.js';
import { screen } from './layout.js';
import { chainOf, runnablePresets } from './presets.js';
import { field, oneOf } from './request.js';
import type { Visit } from './rights.js';
import { marked, visible } from './text.js';

const MAX_FINDINGS = 50;

function verdictCard(text: string, verdict: Verdict, guards: string[], stage: Stage): Markup {
  const { findings } = verdict;
  const cleaned = verdict.allowed && verdict.text !== text ? verdict.text : undefined;
  const passed = html`<span class="badge ${cleaned === undefined ? 'clean' : 'masked'}"
    >${cleaned === undefined ? 'Allowed' : 'Cleaned'}</span
  >`;
  return html`<section class="card verdict" aria-label="Verdict">
    <h2>${verdict.allowed ? passed : html`${badge('blocked')} ${verdict.blockedBy}`}</h2>
    ${!verdict.allowed && html`<p>${visible(verdict.reason)}</p>`}
    ${marked(
      text,
      findings.map(({ start, end }) => [start, end]),
    )}
    ${findings.slice(0, MAX_FINDINGS).map(({ guard, rule, action, score }) => facts({ guard, rule, action, score: score?.toFixed(2) }))}
    ${
      cleaned !== undefined &&
      html`<h2>What is passed on</h2>
        ${marked(cleaned, [])}`
    }
    <p class="muted">
      ${guards.length > 0 ? `Guards at ${stage}: ${guards.join(', ')}.` : `No guard acts at ${stage}, so everything is allowed.`}
    </p>
  </section>`;
}

/** A scan's reply says only whether a message may pass, so nothing of it is shown as masked or cut. */
function scanCard(text: string, verdict: Verdict, guards: string[]): Markup {
  const findings = verdict.findings.filter(({ action }) => action === 'block');
  return html`<div class="stack">
    ${verdictCard(text, verdict.allowed ? { ...verdict, text, findings } : { ...verdict, findings }, guards, 'input')}
    <p class="muted">
      The scan judges every text as input, and only allows or blocks it. Masking and cutting are the application's own.
    </p>
  </div>`;
}

/** `scan` is the chain that answers this console's scans. Nothing that is tried here is stored. */
export function playground(scan: GuardChain | false): (c: Visit) => Promise<Response> {
  const context = { callerId: 'playground', emit: ignoreEvents };

  async function judge(text: string, preset: string, stage: Stage): Promise<Markup> {
    if (scan && preset === 'scan') return scanCard(text, await scan.inspect(text, context), scan.keys('input'));
    const chain = await chainOf(preset);
    return verdictCard(text, await chain.inspect(text, { ...context, stage }), chain.keys(stage), stage);
  }

  return async (c) => {
    const choices = asOptions(await runnablePresets());
    if (scan) choices.push(['scan', "this console's scan"]);
    const text = await field(c, 'text');
    const preset =
      oneOf(
        choices.map(([value]) => value),
        await field(c, 'preset'),
      ) ?? 'recommended';
    const stage = oneOf(STAGES, await field(c, 'stage')) ?? 'input';
    const hint = html`<p class="card nothing">The verdict appears here. Nothing that you try is stored.</p>`;
    // Browsers drop the one line break after <textarea>, so a text that starts with its own keeps it.
    return screen(
      c,
      'Playground',
      html`<h1>Playground</h1>
        <div class="columns top">
          <form class="card playground" method="post" action="/playground">
            <textarea
              name="text"
              rows="12"
              aria-label="Text"
              placeholder="Paste a message, a tool's result or a reply"
              required
              autofocus
            >
${text}</textarea>
            <div class="filters">
              ${select('preset', 'Preset', choices, preset)} ${select('stage', 'Stage', asOptions(STAGES), stage)}
              <button class="primary">Judge</button>
              <span class="keys muted"><kbd>Ctrl</kbd> <kbd>Enter</kbd></span>
            </div>
          </form>
          ${text ? await judge(text, preset, stage) : hint}
        </div>`,
    );
  };
}
