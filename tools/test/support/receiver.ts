import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Claw } from 'phpclaw';
import { afterAll, beforeAll, vi } from 'vitest';

export const MANIFEST = {
  plan: 'pro',
  hook_events: { observability: ['agent.before', 'agent.after', 'guard.blocked'] },
  guard_features: { scan: { priority: 50 } },
};

export const json = (body) => (response) => response.end(JSON.stringify(body));

export const cacheFolder = mkdtempSync(join(tmpdir(), 'phpclaw-cloud-'));
const servers = [];
const routesByBaseUrl = new Map();

// The client gives an event half a second, which a busy machine can take. So a request keeps its time limit only where
// a test is about that: at a route that takes no `response`, and so never answers.
const { fetch } = globalThis;
globalThis.fetch = (url, init) => {
  const [baseUrl, path = ''] = String(url).split('/v1/');
  const answers = routesByBaseUrl.get(baseUrl)?.[path.split('/').at(-1)]?.length > 0;
  return fetch(url, answers ? { ...init, signal: undefined } : init);
};

beforeAll(() => {
  vi.stubEnv('TMPDIR', cacheFolder);
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
  rmSync(cacheFolder, { recursive: true });
});

/** A real receiver on loopback with a key of its own. `routes` may be changed while it runs. */
export async function startReceiver(overrides = {}) {
  const routes = { manifest: json(MANIFEST), scan: json({ allowed: true }), runs: json({}), ...overrides };
  const requests = [];
  const server = createServer(async (request, response) => {
    const [route, body] = [request.url.split('/').at(-1), await text(request)];
    requests.push({ route, headers: request.headers, body: body && JSON.parse(body) });
    (routes[route] ?? json({}))(response);
  }).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  const [key, baseUrl] = [randomUUID(), `http://127.0.0.1:${server.address().port}/api`];
  routesByBaseUrl.set(baseUrl, routes);
  return {
    key,
    baseUrl,
    routes,
    requests,
    bodies: (name) => requests.filter(({ route }) => route === name).map(({ body }) => body),
    stop: () => server.close().closeAllConnections(),
    builder: () => Claw.builder().provider(echo).cloudKey(key).cloudBaseUrl(baseUrl),
  };
}

const echo = {
  specificationVersion: 'v3',
  provider: 'test',
  modelId: 'echo',
  doGenerate: async ({ prompt }) => ({ content: [{ type: 'text', text: `Re: ${prompt.at(-1).content[0].text}` }] }),
};
