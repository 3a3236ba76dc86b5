import type { Context } from 'hono';
import { html } from 'hono/html';
import {
  ConfigError,
  createGuards,
  STAGES,
  type GuardChain,
  type GuardsConfig,
  type Stage,
  type Verdict,
} from 'phpclaw';
import { catalogueNamed } from '@phpclaw/core/node';
import { asOptions, notice, select } from './controls.js';
import { facts } from './decision-card.js';
import { badge, marked, visible, type Markup } from './format.js';
import { layout } from './layout.js';
import { field, oneOf } from './request.js';

const PRESETS = ['recommended', 'original', 'coding', 'thorough'];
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

async function chainOf(preset: string): Promise<GuardChain> {
  return createGuards(await catalogueNamed({ preset } as GuardsConfig));
}

/** `scan` is the chain that answers this console's scans. Nothing that is tried here is stored. */
export function playground(scan: GuardChain | false): (c: Context) => Promise<Markup> {
  const chains = new Map<string, GuardChain>(scan ? [['scan', scan]] : []);
  const choices = [...asOptions(PRESETS), ...(scan ? [['scan', "this console's scan"] as [string, string]] : [])];

  async function judge(text: string, preset: string, stage: Stage): Promise<Markup> {
    try {
      if (!chains.has(preset)) chains.set(preset, await chainOf(preset));
      const chain = chains.get(preset)!;
      return verdictCard(text, await chain.inspect(text, { stage, callerId: 'playground' }), chain.keys(stage), stage);
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      return notice(error.message);
    }
  }

  return async (c) => {
    // Browsers send a text area's line breaks as CRLF.
    const text = (await field(c, 'text')).replaceAll('\r\n', '\n');
    const preset =
      oneOf(
        choices.map(([value]) => value),
        await field(c, 'preset'),
      ) ?? 'recommended';
    const stage = oneOf(STAGES, await field(c, 'stage')) ?? 'input';
    const hint = html`<p class="card nothing">The verdict appears here. Nothing that you try is stored.</p>`;
    // Browsers drop the one line break after <textarea>, so a text that starts with its own keeps it.
    return layout(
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
