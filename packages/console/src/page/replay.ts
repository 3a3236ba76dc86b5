// Judges a period's stored texts again, and shows which decisions would change.
import { CloudWire } from '@phpclaw/cloud';
import { html } from 'hono/html';
import { setImmediate } from 'node:timers/promises';
import { ConfigError, type Finding, type GuardChain } from 'phpclaw';
import { ignoreEvents } from '../ignore-events.js';
import { activeCorrections } from '../store/corrections.js';
import type { Database } from '../store/schema.js';
import { ATTACK_GUARDS } from '../store/guard-kinds.js';
import { readStoredTexts, type StoredText } from '../store/stored-texts.js';
import { readOffers } from '../store/sums.js';
import { asOptions, facts, filters, nothing, notice, select } from './controls.js';
import { count, counted, link, when, type Markup } from './format.js';
import { screen } from './layout.js';
import { chainOf, runnablePresets } from './presets.js';
import { oneOf, param } from './request.js';
import type { Visit } from './rights.js';
import { marked } from './text.js';
import { readView, type View } from './view.js';

/** A neural guard takes a thousand times as long for a text. */
const [MOST_TEXTS, MOST_FOR_NEURAL] = [5000, 500];
const MOST_SHOWN = 200;

type Change = StoredText & { findings: Finding[] };

/** The chain as an application of this project has it, once it follows the corrections. */
async function corrected(db: Database, chain: GuardChain, project: string): Promise<GuardChain> {
  const corrections = await activeCorrections(db, project);
  return chain.allowing((guard, { tenant }) => CloudWire.passagesIn(corrections, guard, tenant));
}

async function changesIn(db: Database, texts: StoredText[], chain: GuardChain, signal: AbortSignal): Promise<Change[]> {
  const changes: Change[] = [];
  const chains = new Map<string, GuardChain>();
  for (const stored of texts) {
    if (signal.aborted) break;
    const { text, stage, project, tenant } = stored;
    if (!chains.has(project)) chains.set(project, await corrected(db, chain, project));
    const verdict = await chains
      .get(project)!
      .inspect(text, { stage, tenant: tenant ?? undefined, emit: ignoreEvents });
    const findings = verdict.findings.filter(
      ({ guard, action }) => action === 'block' || ATTACK_GUARDS.includes(guard),
    );
    if (findings.length > 0 !== (stored.decision !== undefined)) changes.push({ ...stored, findings });
    // Events and scans keep being answered meanwhile.
    await setImmediate();
  }
  return changes;
}

function changeCard({ text, stage, time, project, tenant, caller, run_id, decision, findings }: Change): Markup {
  const { guard, rule, score } = decision ?? findings[0]!;
  const spans = decision?.text
    ? (JSON.parse(decision.spans) as [number, number][])
    : findings.map(({ start, end }): [number, number] => [start, end]);
  const source = decision ? `/decisions/${decision.id}` : link('/run', { project, id: run_id! });
  return html`<article class="card change">
    <div class="heading">
      <h2>${guard}</h2>
      ${decision?.mark && html`<span class="badge ${decision.mark === 'right' ? 'blocked' : 'clean'}">Marked ${decision.mark}</span>`}
      <a href="${source}">${when(time)}</a>
    </div>
    ${marked(text, spans)} ${facts({ rule, score: score?.toFixed(2), stage, project, tenant, caller })}
  </article>`;
}

const group = (changes: Change[], words: string): Markup =>
  html`<details class="group" ${changes.length > 0 && 'open'}>
    <summary>
      ${counted(changes.length, 'text')}
      ${words}${changes.length > MOST_SHOWN && `; the newest ${MOST_SHOWN} are shown`}
    </summary>
    <div class="stack">${changes.slice(0, MOST_SHOWN).map(changeCard)}</div>
  </details>`;

async function replay(c: Visit, { scope }: View, preset: string, typed: string | undefined): Promise<Markup> {
  const threshold = typed === undefined ? undefined : Number(typed.replace(',', '.'));
  if (threshold !== undefined && !(threshold > 0 && threshold < 1))
    throw new ConfigError('A threshold is a number between 0 and 1.');
  const chain = await chainOf(preset, threshold);
  const limit = chain.keys().includes('neural_attack') ? MOST_FOR_NEURAL : MOST_TEXTS;
  const { texts, withoutText, isCut } = await readStoredTexts(c.var.db, scope, limit);
  const changes = await changesIn(c.var.db, texts, chain, c.req.raw.signal);
  const unjudged = html`<p class="muted">
    ${counted(withoutText, 'decision')} on attacks came without the text that was judged, and could not be replayed.
  </p>`;
  return html`<h2 class="result">
      Of ${counted(texts.length, 'stored text')}, ${count(changes.length)} would be decided otherwise.
    </h2>
    ${notice(isCut && `The period holds more than these ${count(limit)}, which are the newest.`)}
    ${withoutText > 0 && unjudged}
    ${group(
      changes.filter(({ decision }) => decision),
      'would no longer be flagged',
    )}
    ${group(
      changes.filter(({ decision }) => !decision),
      'would newly be flagged',
    )}`;
}

function asNotice(error: unknown): Markup {
  if (error instanceof ConfigError) return notice(error.message);
  throw error;
}

export async function replayScreen(c: Visit): Promise<Response> {
  const view = await readView(c);
  const [presets, offers] = await Promise.all([runnablePresets(), readOffers(c.var.db, view.scope, 'runs')]);
  const [preset, threshold] = [oneOf(presets, param(c, 'preset')), param(c, 'threshold')];
  const controls = [
    select('preset', 'Preset', asOptions(presets), preset),
    html`<input
      name="threshold"
      value="${threshold}"
      placeholder="Threshold (0.5)"
      aria-label="Threshold"
      inputmode="decimal"
      size="14"
    />`,
  ];
  const content = html`<h1>Replay</h1>
    ${filters(view, offers, controls, 'Replay')}
    ${preset ? await replay(c, view, preset, threshold).catch(asNotice) : nothing('Choose a preset or a threshold, and see which decisions would change. Nothing is changed or stored.')}
    <p class="muted">
      Messages and tool results are judged as they are stored: masked, and cut to length. So the replay is about
      attacks, and says nothing of personal data, topics or tool calls. The corrections in force are applied.
    </p>`;
  return screen(c, 'Replay', content, view.query);
}
