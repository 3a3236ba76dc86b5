import { CloudWire } from '@phpclaw/cloud';
import { Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import {
  addCorrection,
  flaggedPassage,
  isCorrectable,
  listCorrections,
  withdrawCorrection,
} from '../store/corrections.js';
import { markDecision } from '../store/marks.js';
import type { Person } from '../store/people.js';
import type { CorrectionRow, DecisionRow } from '../store/schema.js';
import { facts, nothing, select } from './controls.js';
import { decisionCard } from './decision-card.js';
import { decisionInPath } from './decisions.js';
import { count, when, type Markup } from './format.js';
import { goTo } from './forms.js';
import { screen } from './layout.js';
import { field } from './request.js';
import { needs, notFound, RIGHTS, type LoggedIn, type Visit } from './rights.js';
import { marked } from './text.js';

const OPTING_IN = html`<p class="muted">
  Applications with <code>cloudCorrections</code> and <code>cloudSigningSecret</code> follow a change within a minute.
  They pass over the passage, and still judge the rest of a text.
</p>`;

function correctionCard(correction: CorrectionRow, reader: Person): Markup {
  const { id, project, tenant, guard, passage, decision_id, made_by, made, withdrawn_by, withdrawn } = correction;
  const withdrawing = html`<form method="post" action="/corrections/${id}/withdraw"><button>Withdraw</button></form>`;
  return html`<article class="card correction">
    <div class="heading">
      <h2>
        <span class="badge ${withdrawn ? 'pale' : 'clean'}">${withdrawn ? 'Withdrawn' : 'In force'}</span>
        ${guard === CloudWire.attackGuards ? 'Guards against attacks' : guard}
      </h2>
      <a href="/decisions/${decision_id}">Decision</a>
      ${!withdrawn && RIGHTS.review(reader) && withdrawing}
    </div>
    ${marked(passage, [])}
    <p class="muted">
      Allowed by ${made_by}, ${when(made)}.${withdrawn && html` Withdrawn by ${withdrawn_by}, ${when(withdrawn)}.`}
    </p>
    ${facts({ project, tenant: tenant ?? 'all' })}
  </article>`;
}

async function correctionsScreen(c: Visit): Promise<Response> {
  const { db, person } = c.var;
  const all = await listCorrections(db, person.limits);
  const [active, withdrawn] = [all.filter((one) => !one.withdrawn), all.filter((one) => one.withdrawn)];
  const content = html`<h1>
      Corrections <span class="total">${count(active.length)} in force, ${count(withdrawn.length)} withdrawn</span>
    </h1>
    ${OPTING_IN}
    ${person.limits.tenants && html`<p class="muted">Corrections for a whole project also hold for your tenants, and are not shown.</p>`}
    ${all.length === 0 && nothing('There is none yet. Mark a decision as wrong, then choose "Allow".')}
    ${[...active, ...withdrawn].map((correction) => correctionCard(correction, person))}`;
  return screen(c, 'Corrections', content);
}

async function correctable(c: Visit): Promise<DecisionRow> {
  const decision = await decisionInPath(c);
  if (isCorrectable(decision)) return decision;
  throw new HTTPException(400, {
    message: "This guard judges no passage, so change the application's configuration instead.",
  });
}

async function allowScreen(c: Visit): Promise<Response> {
  const [{ person }, decision] = [c.var, await correctable(c)];
  const reach: [string, string][] = [];
  if (decision.tenant) reach.push(['tenant', `For the tenant ${decision.tenant}`]);
  if (!person.limits.tenants) reach.push(['project', `For the whole project ${decision.project}`]);
  // Browsers drop the one line break after <textarea>.
  const content = html`<h1>Allow a passage</h1>
    ${decisionCard(decision, person, 'list')}
    <form class="card playground" method="post">
      <label for="passage">The passage to allow</label>
      <textarea
        id="passage"
        name="passage"
        rows="4"
        required
        dir="auto"
        placeholder="The application did not send this text. Paste the passage here."
      >
${flaggedPassage(decision)}</textarea>
      <p class="muted">
        Keep whole sentences: a few words alone would also be passed over inside an attack. Stars stand for any value.
      </p>
      <div class="filters">
        ${select('reach', 'For whom', reach, undefined)} <button class="primary">Allow this passage</button>
      </div>
      ${OPTING_IN}
    </form>`;
  return screen(c, 'Corrections', content);
}

export const correctionRoutes = new Hono<LoggedIn>()
  .get('/corrections', correctionsScreen)
  .get('/decisions/:id/allow', needs('review'), allowScreen)
  .post('/decisions/:id/allow', needs('review'), async (c) => {
    const [{ db, person }, decision] = [c.var, await correctable(c)];
    const isForProject = (await field(c, 'reach')) === 'project';
    if (isForProject && person.limits.tenants)
      throw new HTTPException(403, { message: 'Your login covers only some tenants of this project.' });
    await addCorrection(
      db,
      person,
      decision,
      (await field(c, 'passage')).trim(),
      isForProject ? null : decision.tenant,
    );
    await markDecision(db, person, decision.id, 'wrong');
    return goTo(c, { path: '/corrections', said: 'The passage is allowed.' });
  })
  .post('/corrections/:id/withdraw', needs('review'), async (c) => {
    if (!(await withdrawCorrection(c.var.db, c.var.person, c.req.param('id')))) throw notFound();
    return goTo(c, { path: '/corrections', said: 'The correction is withdrawn.' });
  });
