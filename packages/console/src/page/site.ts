import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { csrf } from 'hono/csrf';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { Readable } from 'node:stream';
import { ConfigError, type GuardChain } from 'phpclaw';
import type { Asset } from '../assets.js';
import { logFailure } from '../log-failure.js';
import { markDecision } from '../store/decisions.js';
import { eraseCaller } from '../store/erase.js';
import { decisionsCsv, markLines } from '../store/exports.js';
import { createKey, revokeKey } from '../store/keys.js';
import type { Database } from '../store/schema.js';
import { knownHostsOnly, requireLogin, type Addresses } from './access.js';
import { decisionsScreen, readFilter } from './decisions.js';
import { keysScreen } from './keys.js';
import { frame } from './layout.js';
import { overviewScreen } from './overview.js';
import { playground } from './playground.js';
import { field, oneOf, param, readScope, wholeNumber } from './request.js';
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

const notFound = (c: Context): Promise<Response> => problem(c, 404, 'There is nothing here. It may be past retention.');

const download = (c: Context, name: string, type: string, lines: AsyncIterable<string>): Response =>
  c.body(Readable.toWeb(Readable.from(lines, { objectMode: false })) as ReadableStream, 200, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Disposition': `attachment; filename="${name}"`,
  });

function addDecisionRoutes(app: Hono, db: Database): void {
  app.get('/decisions', async (c) => c.html(await decisionsScreen(c, db)));
  app.get('/decisions.csv', async (c) => {
    const filter = readFilter(c, (await readScope(c, db)).scope);
    return download(c, 'decisions.csv', 'text/csv', decisionsCsv(db, filter));
  });
  app.get('/marks.jsonl', (c) => download(c, 'marks.jsonl', 'application/jsonl', markLines(db, param(c, 'project'))));
  app.post('/decisions/:id/mark', async (c) => {
    const mark = oneOf(['right', 'wrong'], await field(c, 'mark')) ?? null;
    if (!(await markDecision(db, wholeNumber(c.req.param('id')) ?? 0, mark))) return notFound(c);
    // The page's script stays where it is. A plain form goes back to the list.
    return c.req.header('Accept') === 'application/json' ? c.json({ mark }) : c.redirect('/decisions', 303);
  });
}

function addKeyRoutes(app: Hono, db: Database): void {
  app.get('/keys', async (c) => c.html(await keysScreen(db)));
  app.post('/keys', async (c) => {
    const made = await createKey(db, (await field(c, 'name')).trim(), (await field(c, 'project')).trim() || undefined);
    return c.html(await keysScreen(db, { made }));
  });
  app.post('/keys/revoke', async (c) => {
    await revokeKey(db, await field(c, 'id'));
    return c.redirect('/keys', 303);
  });
  app.post('/callers/delete', async (c) => {
    const erased = await eraseCaller(db, await field(c, 'caller'));
    return c.html(await keysScreen(db, { said: `Events deleted: ${erased}.` }));
  });
}

/** The page: its assets, its login, and the screens behind that. */
export function site(options: SiteOptions): Hono {
  const { db, guards, assets, publicUrl } = options;
  const originOf = (c: Context): string => (publicUrl ?? new URL(c.req.url)).origin;
  const app = new Hono();

  app.use(SECURE_HEADERS, knownHostsOnly(options), csrf({ origin: (origin, c) => origin === originOf(c) }));
  app.use(bodyLimit({ maxSize: MAX_FORM_BYTES, onError: (c) => problem(c, 413, 'A form may hold 1 MB at most.') }));
  for (const { name, type, content } of assets)
    app.get(`/assets/${name}`, (c) => c.body(content, 200, { 'Content-Type': type, 'Cache-Control': 'max-age=300' }));
  app.use((c, next) => {
    c.header('Cache-Control', 'no-store');
    return next();
  });

  requireLogin(app, db, options);
  const judge = playground(guards);
  app.get('/', async (c) => c.html(await overviewScreen(c, db, originOf(c))));
  app.get('/runs', async (c) => c.html(await runsScreen(c, db)));
  app.get('/run', async (c) => {
    const screen = await timelineScreen(c, db);
    return screen ? c.html(screen) : notFound(c);
  });
  app.on(['GET', 'POST'], '/playground', async (c) => c.html(await judge(c)));
  addDecisionRoutes(app, db);
  addKeyRoutes(app, db);
  app.all('*', notFound);

  return app.onError(async (error, c) => {
    if (error instanceof HTTPException) return error.getResponse();
    if (error instanceof ConfigError) return c.html(await keysScreen(db, { said: error.message }), 400);
    logFailure(error);
    return problem(c, 503, 'The console could not answer. Its log says why.');
  });
}
