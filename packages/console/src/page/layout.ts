import { html } from 'hono/html';
import { notice } from './controls.js';
import { link, type Markup, type Query } from './format.js';
import { takeSaid } from './forms.js';
import { RIGHTS, type Right, type Visit } from './rights.js';

const SECTIONS = {
  Overview: ['/', 'read'],
  Decisions: ['/decisions', 'read'],
  Runs: ['/runs', 'read'],
  Corrections: ['/corrections', 'read'],
  Replay: ['/replay', 'read'],
  Playground: ['/playground', 'read'],
  Keys: ['/keys', 'erase'],
  People: ['/people', 'people'],
} satisfies Record<string, [path: string, right: Right]>;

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
export async function screen(
  c: Visit,
  section: keyof typeof SECTIONS,
  content: Markup,
  query: Query = {},
): Promise<Response> {
  const { person } = c.var;
  const tabs = Object.entries(SECTIONS).map(
    ([name, [path, right]]) =>
      RIGHTS[right](person) &&
      html`<a href="${link(path, query)}" aria-current="${name === section ? 'page' : 'false'}">${name}</a>`,
  );
  const limits = Object.entries(person.limits).map(([kind, names]) => `${kind}: ${names.join(', ')}`);
  const page = frame(
    section,
    html`<a class="skip" href="#main">Skip to the content</a>
      <header>
        ${brand}
        <nav aria-label="Screens">${tabs}</nav>
        <form method="post" action="/logout">
          <span class="muted">${person.name}, ${person.role}</span> <button class="quiet">Log out</button>
        </form>
      </header>
      <main id="main">
        ${notice(takeSaid(c))} ${content}
        ${limits.length > 0 && html`<p class="muted">Your login shows only these ${limits.join('; ')}.</p>`}
      </main>`,
  );
  return c.html(await page);
}
