import { getConnInfo } from '@hono/node-server/conninfo';
import type { Hono, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { html } from 'hono/html';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { isLoggedIn, logIn, logOut, SESSION_SECONDS } from '../store/logins.js';
import type { Database } from '../store/schema.js';
import { notice } from './controls.js';
import type { Markup } from './format.js';
import { brand, frame } from './layout.js';
import { field } from './request.js';

const COOKIE = 'phpclaw_console';
const LOGINS_A_MINUTE = 10;

/** `loopbackUrl` is there when the console listens on loopback only. */
export type Addresses = { publicUrl: URL | undefined; loopbackUrl: URL | undefined };

/** Another site can point a name of its own at 127.0.0.1, and a browser then takes the console for that site. */
export function knownHostsOnly({ publicUrl, loopbackUrl }: Addresses): MiddlewareHandler {
  const known = ['localhost', '127.0.0.1', '[::1]', loopbackUrl?.hostname, publicUrl?.hostname];
  return async (c, next) =>
    (loopbackUrl ?? publicUrl) && !known.includes(new URL(c.req.url).hostname)
      ? c.text('This console does not answer to that host name. Start it with --public-url to add one.', 421)
      : next();
}

const loginScreen = (problem?: string): Markup =>
  frame(
    'Log in',
    html`<main class="alone">
      <form class="card login" method="post" action="/login">
        <h1>${brand}</h1>
        ${notice(problem)}
        <label for="secret">Login secret</label>
        <input id="secret" name="secret" type="password" autocomplete="current-password" required autofocus />
        <button class="primary">Log in</button>
        <p class="muted">
          The console printed it at its first start. <code>phpclaw-console reset-login</code> makes a new one.
        </p>
      </form>
    </main>`,
  );

/** Adds the login. Every route that is added after it needs a session. */
export function requireLogin(app: Hono, db: Database, { publicUrl }: Addresses): void {
  const attempts = new RateLimiterMemory({ points: LOGINS_A_MINUTE, duration: 60 });

  app.get('/login', (c) => c.html(loginScreen()));

  app.post('/login', async (c) => {
    const address = getConnInfo(c).remote.address ?? '';
    if ((await attempts.penalty(address)).consumedPoints > LOGINS_A_MINUTE)
      return c.html(loginScreen('There were too many attempts. Wait a minute.'), 429, { 'Retry-After': '60' });
    const token = await logIn(db, (await field(c, 'secret')).trim());
    if (!token) return c.html(loginScreen('That is not the login secret.'), 401);
    await attempts.reward(address);
    const secure = publicUrl?.protocol === 'https:';
    setCookie(c, COOKIE, token, { httpOnly: true, sameSite: 'Strict', secure, maxAge: SESSION_SECONDS });
    return c.redirect('/', 303);
  });

  app.use(async (c, next) => ((await isLoggedIn(db, getCookie(c, COOKIE) ?? '')) ? next() : c.redirect('/login', 303)));

  app.post('/logout', async (c) => {
    await logOut(db, deleteCookie(c, COOKIE) ?? '');
    return c.redirect('/login', 303);
  });
}
