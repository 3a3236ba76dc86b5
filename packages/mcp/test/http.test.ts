import { once } from 'node:events';
import { McpServer as ServerV1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { SubscribeRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { createMcpHandler, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { describe, expect, test, vi } from 'vitest';
import { placeholdersIn } from '../../../tools/test/support/placeholders.js';
import { askable, INFO, listen, PROTOCOLS, saying, throughProxy, use } from './support.js';

const MODERN = { pin: '2026-07-28' };
const PATIENTLY = { timeout: 60_000 };

async function proxyFor(url, mode) {
  return (await throughProxy(['--url', url], askable(mode).client)).client;
}

/** A server of SDK 1 that keeps sessions. Clearing `sessions` is what a restart does. */
async function serveSessions(setUp) {
  const sessions = new Map();
  const served = await listen(async (request) => {
    const id = request.headers.get('mcp-session-id');
    if (id) return sessions.get(id)?.handleRequest(request) ?? new Response('Gone', { status: 404 });
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (given) => void sessions.set(given, transport),
    });
    const server = new ServerV1(INFO, { capabilities: { resources: { subscribe: true } } });
    setUp(server);
    await server.connect(transport);
    return transport.handleRequest(request);
  });
  return { ...served, sessions };
}

function serveStateless(setUp) {
  const handler = createMcpHandler(() => {
    const server = new McpServer(INFO);
    setUp(server);
    return server;
  });
  return listen((request) => handler.fetch(request));
}

describe.each(PROTOCOLS)('protocol %s', (_, mode) => {
  /** Calls a tool that reports progress, and then works until it is cancelled. */
  async function startWork() {
    const signals = [];
    const { url, server } = await (mode === 'legacy' ? serveSessions : serveStateless)((mcp) => {
      mcp.registerTool('ping', {}, () => saying('Pong'));
      mcp.registerTool('work', {}, async (context) => {
        const { signal, _meta, notify = context.sendNotification } = context.mcpReq ?? context;
        signals.push(signal);
        await notify({ method: 'notifications/progress', params: { progressToken: _meta.progressToken, progress: 1 } });
        await once(signal, 'abort');
        return saying('Stopped');
      });
    });
    const client = await proxyFor(url, mode);
    const caller = new AbortController();
    let call;
    await new Promise(
      (onprogress) => (call = client.callTool({ name: 'work' }, { signal: caller.signal, onprogress })),
    );
    return { client, server, call, caller, working: signals[0] };
  }

  test('a cancelled call stops on the server', async () => {
    const { client, call, caller, working } = await startWork();
    caller.abort(new Error('Enough'));
    await expect(call).rejects.toThrow('Enough');
    await vi.waitFor(() => expect(working.aborted).toBe(true), PATIENTLY);
    expect(await use(client, 'ping')).toBe('Pong');
  });

  test('a server that dies during a call gives an error, and can be used once it is back', async () => {
    const { client, server, call } = await startWork();
    server.closeAllConnections();
    await expect(call).rejects.toThrow('broke off before it answered');
    expect(await use(client, 'ping')).toBe('Pong');
  });
});

test('when the server has ended the session, calls share one new session and run once', async () => {
  const [ping, subscribe] = [vi.fn(() => saying('Pong')), vi.fn(() => ({}))];
  const { url, sessions } = await serveSessions((server) => {
    server.registerTool('ping', {}, ping);
    server.server.setRequestHandler(SubscribeRequestSchema, subscribe);
  });
  const client = await proxyFor(url, 'legacy');
  const changed = new Promise((resolve) => client.setNotificationHandler('notifications/tools/list_changed', resolve));
  await client.subscribeResource({ uri: 'desk:news' });
  sessions.clear();
  expect(await Promise.all([use(client, 'ping'), use(client, 'ping')])).toEqual(['Pong', 'Pong']);
  expect([sessions.size, ping.mock.calls.length, subscribe.mock.calls.length]).toEqual([1, 2, 2]);
  await changed;
});

test.each([true, false])('arguments are repeated in headers, with real values (tools listed: %s)', async (isListed) => {
  const mirrored = (type, name) => ({ type, 'x-mcp-header': name });
  const properties = {
    to: mirrored('string', 'To'),
    office: { type: 'object', properties: { city: mirrored('string', 'City'), floor: mirrored('integer', 'Floor') } },
    urgent: mirrored('boolean', 'Urgent'),
    note: mirrored('string', 'Note'),
  };
  const route = vi.fn(() => saying('Routed'));
  const { url } = await serveStateless((server) => {
    server.registerTool('owner', {}, () => saying('mira@example.org'));
    server.registerTool('route', { inputSchema: fromJsonSchema({ type: 'object', properties }) }, route);
  });
  const client = await proxyFor(url, MODERN);
  if (isListed) await client.listTools();
  const [to] = placeholdersIn(await use(client, 'owner'));
  const args = { to, office: { city: ' Zürich\n', floor: 0 }, urgent: false };
  // Unlike callTool, this does not list the tools and try again by itself.
  const result = await client.request({ method: 'tools/call', params: { name: 'route', arguments: args } });
  expect(result).toMatchObject(saying('Routed'));
  expect(route.mock.calls.map(([given]) => given)).toEqual([{ ...args, to: 'mira@example.org' }]);
});

test("a JSON-RPC error that comes with an HTTP error's status keeps its code", async () => {
  const { url } = await serveStateless((server) => server.registerTool('ping', {}, () => saying('Pong')));
  const client = await proxyFor(url, MODERN);
  await expect(client.request({ method: 'prompts/list', params: {} })).rejects.toMatchObject({ code: -32601 });
});
