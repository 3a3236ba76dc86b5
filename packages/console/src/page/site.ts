import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { csrf } from 'hono/csrf';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { ConfigError, type GuardChain } from 'phpclaw';
import type { Asset } from '../assets.js';
import { logFailure } from '../log-failure.js';
import type { Database } from '../store/schema.js';
import { knownHostsOnly, requireLogin, type Addresses } from './access.js';
import { correctionRoutes } from './corrections.js';
import { decisionRoutes } from './decisions.js';
import { exportRoutes } from './exports.js';
import { goTo } from './forms.js';
import { keyRoutes } from './keys.js';
import { frame } from './layout.js';
import { overviewScreen } from './overview.js';
import { peopleRoutes } from './people.js';
import { playground } from './playground.js';
import { replayScreen } from './replay.js';
import { notFound, type LoggedIn } from './rights.js';
import { runsScreen } from './runs.js';
import { timelineScreen } from './timeline.js';

const MAX_FORM_BYTES = 1024 * 1024;
const [SELF, NONE] = [["'self'"], ["'none'"]];

const SECURE_HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    formAction: SELF,
    baseUri: NONE,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  },
  // With no referrer at all, browsers would also withhold the Origin that the CSRF check reads.
  referrerPolicy: 'same-origin',
  strictTransportSecurity: false,
});

export type SiteOptions = Addresses & { db: Database; guards: GuardChain | false; assets: Asset[] };

const problem = async (c: Context, status: HTTPException['status'], words: string): Promise<Response> =>
  c.html(
    frame(
      'Problem',
      html`<main class="alone">
        <div class="card login">
          <p>${words}</p>
          <a href="/">Go to the overview</a>
        </div>
      </main>`,
    ),
    status,
  );

/** The page: its assets, its login, and the screens behind that. */
export function site(options: SiteOptions): Hono<LoggedIn> {
  const { db, guards, assets, publicUrl } = options;
  const originOf = (c: Context): string => (publicUrl ?? new URL(c.req.url)).origin;
  const app = new Hono<LoggedIn>();

  app.use(SECURE_HEADERS, knownHostsOnly(options), csrf({ origin: (origin, c) => origin === originOf(c) }));
  app.use(bodyLimit({ maxSize: MAX_FORM_BYTES, onError: (c) => problem(c, 413, 'A form may hold 1 MB at most.') }));
  for (const { name, type, content } of assets)
    app.get(`/assets/${name}`, (c) => c.body(content, 200, { 'Content-Type': type, 'Cache-Control': 'max-age=300' }));
  app.use((c, next) => {
    c.header('Cache-Control', 'no-store');
    c.set('db', db);
    c.set('origin', originOf(c));
    return next();
  });

  requireLogin(app, options);
  app.get('/', overviewScreen).get('/runs', runsScreen).get('/run', timelineScreen).get('/replay', replayScreen);
  app.on(['GET', 'POST'], '/playground', playground(guards));
  for (const routes of [decisionRoutes, exportRoutes, correctionRoutes, keyRoutes, peopleRoutes])
    app.route('/', routes);
  app.all('*', () => Promise.reject(notFound()));

  return app.onError((error, c) => {
    if (error instanceof HTTPException)
      return problem(c, error.status, error.message || 'That form came from another site.');
    if (error instanceof ConfigError)
      return c.req.method === 'POST' ? goTo(c, { said: error.message }) : problem(c, 400, error.message);
    logFailure(error);
    return problem(c, 503, 'The console could not answer. Its log says why.');
  });
}
