import type { Hono, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { html } from 'hono/html';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { clientAddress } from '../client-address.js';
import { hashOf } from '../store/secrets.js';
import { logIn, logOut, SESSION_SECONDS, whoHas } from '../store/sessions.js';
import { notice } from './controls.js';
import { link, type Markup } from './format.js';
import { brand, frame } from './layout.js';
import { field, ownPath } from './request.js';
import type { LoggedIn, Visit } from './rights.js';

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

const loginScreen = (next: string | undefined, problem?: string): Markup =>
  frame(
    'Log in',
    html`<main class="alone">
      <form class="card login" method="post" action="${link('/login', { next })}">
        <h1>${brand}</h1>
        ${notice(problem)}
        <label for="secret">Login secret</label>
        <input id="secret" name="secret" type="password" autocomplete="current-password" required autofocus />
        <button class="primary">Log in</button>
        <p class="muted">
          An administrator gives you one. The console printed the first at its first start, and
          <code>phpclaw-console reset-login</code> replaces that.
        </p>
      </form>
    </main>`,
  );

/** Browsers share cookies among the ports of a host, so each console names its own. */
const cookieOf = (c: Visit): string => `phpclaw_console_${hashOf(c.var.origin).slice(0, 8)}`;

/** Adds the login. Every route that is added after it needs a session. */
export function requireLogin(app: Hono<LoggedIn>, { publicUrl }: Addresses): void {
  const attempts = new RateLimiterMemory({ points: LOGINS_A_MINUTE, duration: 60 });
  const nextOf = (c: Visit): string | undefined => ownPath(c.req.query('next'), c.var.origin);

  app.get('/login', (c) => c.html(loginScreen(nextOf(c))));

  app.post('/login', async (c) => {
    const address = clientAddress(c, publicUrl !== undefined);
    if ((await attempts.penalty(address)).consumedPoints > LOGINS_A_MINUTE)
      return c.html(loginScreen(nextOf(c), 'There were too many attempts. Wait a minute.'), 429, {
        'Retry-After': '60',
      });
    const token = await logIn(c.var.db, (await field(c, 'secret')).trim());
    if (!token) return c.html(loginScreen(nextOf(c), "That is nobody's login secret."), 401);
    await attempts.reward(address);
    const secure = publicUrl?.protocol === 'https:';
    // Lax lets a link from another site open. No GET changes anything, and forms have their origin checked.
    setCookie(c, cookieOf(c), token, { httpOnly: true, sameSite: 'Lax', secure, maxAge: SESSION_SECONDS });
    return c.redirect(nextOf(c) ?? '/', 303);
  });

  app.use(async (c: Visit, next) => {
    const session = getCookie(c, cookieOf(c)) ?? '';
    const person = await whoHas(c.var.db, session);
    if (!person) {
      const { pathname, search } = new URL(c.req.url);
      const asked = ownPath(c.req.method === 'GET' ? pathname + search : c.req.header('Referer'), c.var.origin);
      return c.redirect(link('/login', { next: asked === '/' ? undefined : asked }), 303);
    }
    c.set('person', person);
    c.set('session', session);
    return next();
  });

  app.post('/logout', async (c) => {
    await logOut(c.var.db, deleteCookie(c, cookieOf(c)) ?? '');
    return c.redirect('/login', 303);
  });
}
