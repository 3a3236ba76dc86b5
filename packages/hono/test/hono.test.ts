import { serve } from '@hono/node-server';
import { phpclaw } from '@phpclaw/hono';
import { Hono } from 'hono';
import { createGuards } from 'phpclaw';
import { expect, test } from 'vitest';
import { numbered } from '../../../tools/test/support/placeholders.js';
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

test('the cleaned body keeps every digit', async () => {
  const guard = phpclaw({ guards: createGuards({ preset: 'recommended' }), callerId: () => 'user-7' });
  const app = new Hono().post('/', guard, async (c) => c.text(await c.req.text()));
  const body = '{"id":9007199254740993,"message":"I am mira@example.org"}';
  const response = await app.request('/', { method: 'POST', body });
  expect(numbered(await response.text())).toBe('{"id":9007199254740993,"message":"I am <EMAIL_1>"}');
});
