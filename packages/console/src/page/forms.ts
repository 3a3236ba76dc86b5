// A form that changes something is answered with a redirect, so that a reload or Back repeats nothing.
import { deleteCookie, setCookie } from 'hono/cookie';
import { html } from 'hono/html';
import { randomUUID } from 'node:crypto';
import { hashOf, secretFrom } from '../store/secrets.js';
import type { Markup } from './format.js';
import { field, ownPath, param } from './request.js';
import type { Visit } from './rights.js';

const SAID = 'phpclaw_said';
const SECRET_SHOWN_MS = 5 * 60_000;

/** Goes to a screen, by default the one that held the form, which then shows the words once. */
export function goTo(c: Visit, { path, said }: { path?: string; said?: string } = {}): Response {
  if (said) setCookie(c, SAID, said, { httpOnly: true, sameSite: 'Lax', maxAge: 60 });
  return c.redirect(path ?? ownPath(c.req.header('Referer'), c.var.origin) ?? '/', 303);
}

export const takeSaid = (c: Visit): string | undefined =>
  c.req.header('Cookie')?.includes(SAID) ? deleteCookie(c, SAID) : undefined;

/** For a form that makes a secret. The secret follows from this and the session, so it is neither stored nor in an address. */
export const nonceField = (): Markup => html`<input type="hidden" name="nonce" value="${randomUUID()}" />`;

/** Makes the form's secret, and goes to the screen that shows it. */
export async function makeSecret(
  c: Visit,
  prefix: string,
  path: string,
  make: (secret: string) => Promise<unknown>,
): Promise<Response> {
  // After Back, the same form may be sent with other values, which must not get the same secret.
  const seed = hashOf(JSON.stringify([(await field(c, 'nonce')) || randomUUID(), await c.req.parseBody()])).slice(
    0,
    32,
  );
  await make(secretFrom(prefix, `${c.var.session} ${seed}`));
  return goTo(c, { path: `${path}?made=${seed}` });
}

/** The secret that this session has just made, if `madeAt` knows its hash. */
export function madeSecret(
  c: Visit,
  prefix: string,
  what: string,
  madeAt: (hash: string) => number | undefined,
): Markup | false {
  const secret = secretFrom(prefix, `${c.var.session} ${param(c, 'made')}`);
  return (
    (madeAt(hashOf(secret)) ?? 0) > Date.now() - SECRET_SHOWN_MS &&
    html`<section class="notice" role="status">
      Copy ${what} now. In five minutes it can no longer be shown.
      <pre class="secret">${secret}</pre>
    </section>`
  );
}
