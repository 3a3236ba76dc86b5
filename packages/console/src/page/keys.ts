import { Hono } from 'hono';
import { html } from 'hono/html';
import { ConfigError } from 'phpclaw';
import { eraseCaller, retentionDays } from '../store/erase.js';
import { createKey, listKeys, listProjects, revokeKey } from '../store/keys.js';
import type { KeyRow } from '../store/schema.js';
import { allows } from '../store/scope.js';
import { count, counted, when, type Markup } from './format.js';
import { goTo, madeSecret, makeSecret, nonceField } from './forms.js';
import { screen } from './layout.js';
import { field } from './request.js';
import { needs, RIGHTS, type LoggedIn, type Visit } from './rights.js';

const row = ({ id, name, project, created, revoked }: KeyRow): Markup =>
  html`<tr>
    <td>${name}</td>
    <td class="wide">${project}</td>
    <td><code>${id}…</code></td>
    <td class="wide">${when(created)}</td>
    <td class="number">
      ${
        revoked
          ? html`<span class="badge pale">Revoked</span>`
          : html`<form
              method="post"
              action="/keys/revoke"
              data-confirm="Revoke ${name}? Applications that use it can no longer send or scan."
            >
              <button name="id" value="${id}" aria-label="Revoke ${name}">Revoke</button>
            </form>`
      }
    </td>
  </tr>`;

async function keysPart(c: Visit): Promise<Markup> {
  const { db, person } = c.var;
  const keys = (await listKeys(db)).filter(({ project }) => allows(person.limits.projects, project));
  const projects = (await listProjects(db)).filter(({ name }) => allows(person.limits.projects, name));
  return html`<div class="heading">
      <h1>Keys <span class="total">${counted(keys.length, 'key')}</span></h1>
      <form class="filters" method="post" action="/keys" autocomplete="off">
        ${nonceField()}
        <input name="name" placeholder="Name of the key" aria-label="Name" required maxlength="64" />
        <input name="project" placeholder="Project (optional)" aria-label="Project" maxlength="64" />
        <button class="primary">Create key</button>
      </form>
    </div>
    ${madeSecret(c, 'pck', 'this key', (hash) => keys.find((key) => key.hash === hash && !key.revoked)?.created)}
    <div class="card table">
      <table>
        <thead>
          <tr>
            <th>Name</th>
            <th class="wide">Project</th>
            <th>Key</th>
            <th class="wide">Created</th>
            <th class="number">State</th>
          </tr>
        </thead>
        <tbody>
          ${
            keys.length > 0
              ? keys.map(row)
              : html`<tr>
                  <td colspan="5" class="muted">There is no key yet.</td>
                </tr>`
          }
        </tbody>
      </table>
    </div>
    <section class="card">
      <h2>Signing secrets</h2>
      <p class="muted">
        With its project's secret as <code>cloudSigningSecret</code>, an application accepts scan replies and
        corrections only from this console.
      </p>
      ${projects.map(
        ({ name, signing_secret }) =>
          html`<details>
            <summary>${name}</summary>
            <pre class="secret">${signing_secret}</pre>
          </details>`,
      )}
    </section> `;
}

async function keysScreen(c: Visit): Promise<Response> {
  const days = await retentionDays(c.var.db);
  const content = html`${
      RIGHTS.keys(c.var.person)
        ? await keysPart(c)
        : html`<h1>Keys</h1>
            <p class="muted">A key serves all of a project's tenants, so your login shows none.</p>`
    }
    <section class="card">
      <h2>Stored data</h2>
      <p class="muted">
        Events are kept ${days > 0 ? `for ${days} days` : 'for ever'}. You can delete one caller's events and runs now,
        wherever you can see them.
      </p>
      <form
        class="filters"
        method="post"
        action="/callers/delete"
        data-confirm="Delete these events? This cannot be undone."
      >
        <input name="caller" placeholder="Caller id" aria-label="Caller id" required />
        <input name="tenant" placeholder="All tenants" aria-label="Tenant" />
        <button>Delete caller</button>
      </form>
    </section>`;
  return screen(c, 'Keys', content);
}

export const keyRoutes = new Hono<LoggedIn>()
  .get('/keys', needs('erase'), keysScreen)
  .post('/keys', needs('keys'), async (c) => {
    const { projects } = c.var.person.limits;
    const name = (await field(c, 'name')).trim();
    const project = (await field(c, 'project')).trim() || (projects?.[0] ?? name);
    if (!allows(projects, project)) throw new ConfigError('Your login does not cover that project.');
    return makeSecret(c, 'pck', '/keys', (key) => createKey(c.var.db, name, project, key));
  })
  .post('/keys/revoke', needs('keys'), async (c) => {
    await revokeKey(c.var.db, await field(c, 'id'), c.var.person.limits);
    return goTo(c, { path: '/keys' });
  })
  .post('/callers/delete', needs('erase'), async (c) => {
    const [{ limits }, tenant] = [c.var.person, (await field(c, 'tenant')).trim()];
    if (tenant && !allows(limits.tenants, tenant)) throw new ConfigError('Your login does not cover that tenant.');
    const reach = tenant ? { ...limits, tenants: [tenant] } : limits;
    const erased = await eraseCaller(c.var.db, await field(c, 'caller'), reach);
    return goTo(c, { path: '/keys', said: `Events deleted: ${count(erased)}.` });
  });
