import { serve } from '@hono/node-server';
import { guardedRoute } from '@phpclaw/fetch';
import { GuardRegistry, MessageLengthGuard } from 'phpclaw';
import { expect, onTestFinished, test, vi } from 'vitest';
import { oneRequestEach, recommended } from '../../../tools/test/support/conformance/scene.js';
import { testWebAdapter } from '../../../tools/test/support/web-suite.js';
import { numbered } from '../../../tools/test/support/placeholders.js';

const ADDRESS = 'http://127.0.0.1/chat?page=2';
const post = (body, more?) => new Request(ADDRESS, { method: 'POST', body, ...more });
const echo = async (request) => new Response(await request.text());

testWebAdapter('route', {
  tenant: (request) => request.headers.get('x-tenant'),
  onBlock: ({ blockedBy }) => Response.json({ blockedBy }, { status: 418 }),
  start(options, handle, trustProxy) {
    const forwarded = trustProxy && { callerId: (request) => request.headers.get('x-forwarded-for') };
    const route = guardedRoute({ ...forwarded, ...options }, async (request, verdict) =>
      Response.json(handle(verdict && (await request.json()), verdict)),
    );
    const fetch = (request) => route(request).catch(() => new Response(null, { status: 500 }));
    return serve({ fetch, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false });
  },
});

test("the handler gets a request of the framework's class, and its further arguments", async () => {
  class OwnRequest extends Request {}
  const handler = vi.fn(echo);
  const body = '\uFEFF{"id":9007199254740993,"message":"I am mira@example.org"}';
  const given = new OwnRequest(post(body, { headers: { cookie: 'a=1' } }));
  const response = await guardedRoute({ guards: recommended() }, handler)(given, { params: { id: '7' } });
  expect(numbered(await response.text())).toBe('{"id":9007199254740993,"message":"I am <EMAIL_1>"}');
  const [request, , context] = handler.mock.calls[0];
  expect(request).toBeInstanceOf(OwnRequest);
  expect([request.url, request.headers.get('cookie'), context]).toEqual([ADDRESS, 'a=1', { params: { id: '7' } }]);
});

test('a body without end is refused at the limit', async () => {
  const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(100)) });
  const route = guardedRoute({ guards: recommended(), maxBodyBytes: 1000 }, echo);
  expect((await route(post(endless, { duplex: 'half' }))).status).toBe(413);
});

test.each(['POST', 'OPTIONS'])('a body that is not JSON is refused on %s', async (method) => {
  const response = await guardedRoute({ guards: recommended() }, echo)(post('message=Hi', { method }));
  expect([response.status, (await response.json()).detail]).toEqual([400, expect.stringContaining('sent as JSON')]);
});

const fromAddress = (route, address, added) =>
  route(Object.assign(post('{"message":"Hi"}', { headers: { 'cf-connecting-ip': address } }), added));

test("Cloudflare's header tells callers apart on Workers", async () => {
  const route = guardedRoute({ guards: oneRequestEach() }, echo);
  const statuses = [];
  for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.1'])
    statuses.push((await fromAddress(route, address, { cf: {} })).status);
  expect(statuses).toEqual([200, 200, 429]);
});

test('elsewhere it is not believed, and a rate limit that cannot tell callers apart says so', async () => {
  await expect(fromAddress(guardedRoute({ guards: oneRequestEach() }, echo), '192.0.2.1')).rejects.toThrow(
    '"callerId"',
  );
});

test('with no guards and an empty registry it runs recommended, and a guard that is registered later', async () => {
  const route = guardedRoute({}, echo);
  const send = (message) => route(post(JSON.stringify({ message })));
  expect(numbered(await (await send('I am mira@example.org')).text())).toBe('{"message":"I am <EMAIL_1>"}');
  onTestFinished(() => GuardRegistry.reset());
  GuardRegistry.register(new MessageLengthGuard({ maxLength: 5 }));
  expect((await send('Hello there')).status).toBe(400);
});

test('a missing handler is an error at once', () => {
  expect(() => guardedRoute(echo)).toThrow('the options, and then the handler');
});
