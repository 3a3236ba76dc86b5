import { html } from 'hono/html';
import { retentionDays } from '../store/erase.js';
import { listKeys, listProjects } from '../store/keys.js';
import type { Database, KeyRow } from '../store/schema.js';
import { notice } from './controls.js';
import { when, type Markup } from './format.js';
import { layout } from './layout.js';

const row = ({ id, name, project, created, revoked }: Omit<KeyRow, 'hash'>): Markup =>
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

export async function keysScreen(db: Database, { made, said }: { made?: string; said?: string } = {}): Promise<Markup> {
  const [keys, projects, days] = await Promise.all([listKeys(db), listProjects(db), retentionDays(db)]);
  return layout(
    'Keys',
    html`<div class="heading">
        <h1>Keys</h1>
        <form class="filters" method="post" action="/keys">
          <input name="name" placeholder="Name of the key" aria-label="Name" required maxlength="64" />
          <input name="project" placeholder="Project (optional)" aria-label="Project" maxlength="64" />
          <button class="primary">Create key</button>
        </form>
      </div>
      ${notice(said)}
      ${
        made &&
        html`<section class="notice" role="status">
          Copy this key now. It is not shown again.
          <pre class="secret">${made}</pre>
        </section>`
      }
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
      <div class="columns top">
        <section class="card">
          <h2>Signing secrets</h2>
          <p class="muted">
            With its project's secret as <code>cloudSigningSecret</code>, an application accepts only scan replies from
            this console.
          </p>
          ${projects.map(
            ({ name, signing_secret }) =>
              html`<details>
                <summary>${name}</summary>
                <pre class="secret">${signing_secret}</pre>
              </details>`,
          )}
        </section>
        <section class="card">
          <h2>Stored data</h2>
          <p class="muted">
            Events are kept ${days > 0 ? `for ${days} days` : 'for ever'}. You can delete one caller's events and runs
            now, in every project.
          </p>
          <form
            class="filters"
            method="post"
            action="/callers/delete"
            data-confirm="Delete this caller's events? This cannot be undone."
          >
            <input name="caller" placeholder="Caller id" aria-label="Caller id" required />
            <button>Delete caller</button>
          </form>
        </section>
      </div>`,
  );
}
