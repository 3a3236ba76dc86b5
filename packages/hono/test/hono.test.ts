import { serve } from '@hono/node-server';
import { phpclaw } from '@phpclaw/hono';
import { Hono } from 'hono';
import { testWebAdapter } from '../../../tools/test/support/web-suite.js';

testWebAdapter('hono', {
  tenant: (c) => c.req.header('x-tenant'),
  onBlock: ({ blockedBy }, c) => c.json({ blockedBy }, 418),
  start(options, handle) {
    const app = new Hono().use(phpclaw(options)).onError((_, c) => c.text('', 500));
    app.all('/', async (c) =>
      c.json(handle(c.req.method === 'GET' ? undefined : await c.req.json(), c.get('phpclaw'))),
    );
    return serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' });
  },
});
