import { html } from 'hono/html';
import { nothing } from './controls.js';
import type { Markup } from './format.js';
import { RIGHTS, type Visit } from './rights.js';

/** It names no command for the key, since it cannot know the folder and variables that the console was started with. */
export const welcome = ({ var: { person, origin } }: Visit): Markup =>
  !RIGHTS.keys(person)
    ? nothing('No run or decision that your login shows has arrived yet.')
    : html`<section class="card welcome">
        <h1>Connect an application</h1>
        <p class="muted">No run or decision has arrived yet.</p>
        <ol>
          <li>
            In your application, add the client from your clone of phpClaw.
            <pre>node PATH/TO/CLONE/tools/add.mjs cloud</pre>
          </li>
          <li>Make a key on the <a href="/keys">Keys</a> screen.</li>
          <li>
            Give it to your agent. Every adapter takes the same two settings as options.
            <pre>Claw.builder().cloudKey(key).cloudBaseUrl('${origin}')</pre>
          </li>
        </ol>
        <p class="muted">
          Add <code>.cloudBlockedText()</code> to see what was blocked, with personal data and secrets starred out.
        </p>
        <a class="button primary" href="/">Check again</a>
      </section>`;
