import { html } from 'hono/html';
import type { Scope } from '../store/scope.js';
import { link, type Markup } from './format.js';

const SECTIONS = { Overview: '/', Decisions: '/decisions', Runs: '/runs', Playground: '/playground', Keys: '/keys' };

export const brand = html`<span class="brand"
  ><img src="/assets/icon.svg" alt="" width="24" height="24" />phpClaw</span
>`;

export const frame = (title: string, body: Markup): Markup =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · phpClaw console</title>
        <link rel="icon" href="/assets/icon.svg" />
        <link rel="stylesheet" href="/assets/console.css" />
        <script type="module" src="/assets/console.js"></script>
      </head>
      <body>
        ${body}
      </body>
    </html>`;

/** A screen behind the login. Its links to the other screens keep its scope. */
export function layout(section: keyof typeof SECTIONS, content: Markup, scope?: Scope): Markup {
  const query = { range: scope?.range, project: scope?.project, tenant: scope?.tenant };
  const tabs = Object.entries(SECTIONS).map(
    ([name, path]) =>
      html`<a href="${link(path, query)}" aria-current="${name === section ? 'page' : 'false'}">${name}</a>`,
  );
  return frame(
    section,
    html`<a class="skip" href="#main">Skip to the content</a>
      <header>
        ${brand}
        <nav aria-label="Screens">${tabs}</nav>
        <form method="post" action="/logout"><button class="quiet">Log out</button></form>
      </header>
      <main id="main">${content}</main>`,
  );
}
