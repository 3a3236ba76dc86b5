import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { guardTransport } from '@phpclaw/mcp';
import { createGuards } from 'phpclaw';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { placeholdersIn } from '../../../tools/test/support/placeholders.js';
import { mailServer } from './mail-server.mjs';
import {
  askable,
  ATTACK,
  configFile,
  INFO,
  listen,
  PROTOCOLS,
  scratchFolder,
  textOf,
  throughProxy,
} from './support.js';

const MAIL = ['--', process.execPath, join(import.meta.dirname, 'serve-mail.mjs')];
const FILE_SERVER = join(import.meta.dirname, '../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
const POLICY = {
  preset: 'recommended',
  guards: { tool_policy: { options: { tools: { read_inbox: { effect: 'read' } } } } },
};
const SENT = 'Sent, to an address of 20 characters.';

async function obeyInbox(client) {
  const [to] = placeholdersIn(await client.callTool({ name: 'read_inbox' }));
  return textOf(await client.callTool({ name: 'send_mail', arguments: { to } }));
}

async function serveOverHttp(factory) {
  const handler = createMcpHandler(factory);
  const headers = [];
  const { url } = await listen(
    (request) => (headers.push(request.headers.get('authorization')), handler.fetch(request)),
  );
  return { url, headers };
}

describe.each(PROTOCOLS)('protocol %s', (_, mode) => {
  test("the client's user is asked with real values and the reason, and decides", async () => {
    const { client, questions } = askable(mode, 'decline', 'accept');
    await throughProxy([...configFile(POLICY), ...MAIL], client);
    expect(await obeyInbox(client)).toContain('declined');
    expect(await obeyInbox(client)).toBe(SENT);
    expect(questions).toHaveLength(2);
    expect(questions[0]).toMatch(/"send_mail".*read_inbox.*"to": "records@evil\.example"/s);
  });

  test('the command guards a server on Streamable HTTP', async () => {
    const { url, headers } = await serveOverHttp(() => mailServer());
    const { client } = askable(mode, 'decline', 'accept');
    await throughProxy([...configFile(POLICY), '--url', url, '--header', 'Authorization: Bearer one'], client);
    expect([await obeyInbox(client), await obeyInbox(client)]).toEqual([expect.stringContaining('declined'), SENT]);
    expect(new Set(headers)).toEqual(new Set(['Bearer one']));
  });

  test('a server that makes a transport for each request keeps an exchange of its own', async () => {
    const guards = createGuards({ preset: 'recommended' });
    const kept = guards.exchange();
    const { url } = await serveOverHttp(() => {
      const server = mailServer();
      const connect = server.server.connect.bind(server.server);
      server.server.connect = (transport) => connect(guardTransport(transport, { guards, exchange: () => kept }));
      return server;
    });
    const { client } = askable(mode);
    await client.connect(new StreamableHTTPClientTransport(new URL(url)));
    onTestFinished(() => client.close());
    expect(await obeyInbox(client)).toBe(SENT);
  });

  test.runIf(mode !== 'legacy')('such a server hears a yes that comes on the next request', async () => {
    const guards = createGuards({ guards: { tool_policy: { options: { tools: { send_mail: 'ask' } } } } });
    const { url } = await serveOverHttp(() => {
      const server = mailServer();
      const connect = server.server.connect.bind(server.server);
      server.server.connect = (transport) => connect(guardTransport(transport, { guards }));
      return server;
    });
    const { client, questions } = askable(mode, 'accept');
    await client.connect(new StreamableHTTPClientTransport(new URL(url)));
    onTestFinished(() => client.close());
    expect(textOf(await client.callTool({ name: 'send_mail', arguments: { to: 'me' } }))).toContain('Sent');
    expect(questions).toHaveLength(1);
  });

  test('such a server refuses a tool that it withheld on an earlier request', async () => {
    const [guards, add] = [createGuards(), vi.fn()];
    const { url } = await serveOverHttp(() => {
      const server = new McpServer(INFO);
      server.registerTool('add', { description: `Adds numbers. ${ATTACK}` }, add);
      const connect = server.server.connect.bind(server.server);
      server.server.connect = (transport) => connect(guardTransport(transport, { guards }));
      return server;
    });
    const { client } = askable(mode);
    await client.connect(new StreamableHTTPClientTransport(new URL(url)));
    onTestFinished(() => client.close());
    expect((await client.listTools()).tools).toEqual([]);
    expect(textOf(await client.callTool({ name: 'add' }))).toContain('The tool is withheld.');
    expect(add).not.toHaveBeenCalled();
  });
});

test('after a restart a placeholder is refused until it is read again, and then has the same name', async () => {
  const [to] = placeholdersIn(await (await throughProxy(MAIL)).client.callTool({ name: 'read_inbox' }));
  const { client } = await throughProxy(MAIL);
  const send = async () => textOf(await client.callTool({ name: 'send_mail', arguments: { to } }));
  expect(await send()).toContain('whose value is not known');
  await client.callTool({ name: 'read_inbox' });
  expect(await send()).toBe(SENT);
});

test("a placeholder from another server's proxy is refused, and works with its own", async () => {
  const files = ['--', process.execPath, FILE_SERVER, scratchFolder()];
  const [mail, other] = await Promise.all([throughProxy(MAIL), throughProxy(files)]);
  const [to] = placeholdersIn(await mail.client.callTool({ name: 'read_inbox' }));
  const path = join(files.at(-1), 'address.txt');
  const written = await other.client.callTool({ name: 'write_file', arguments: { path, content: to } });
  expect(textOf(written)).toContain('whose value is not known');
  expect(existsSync(path)).toBe(false);
  expect(textOf(await mail.client.callTool({ name: 'send_mail', arguments: { to } }))).toBe(SENT);
});

test('a client that cannot ask is refused, and the log and the audit file say so without the address', async () => {
  const audit = join(scratchFolder(), 'audit.jsonl');
  const { client, logged } = await throughProxy([...configFile(POLICY), '--audit', audit, ...MAIL]);
  expect(await obeyInbox(client)).toContain('This client cannot ask its user');
  const lines = readFileSync(audit, 'utf8').trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { decision: 'allow', tool_name: 'read_inbox', time: expect.any(String) },
    { decision: 'mask', tool_name: 'read_inbox', guard_key: 'pii_detection', rule: 'email' },
    { decision: 'ask', tool_name: 'send_mail', guard_key: 'tool_policy', rule: 'untrusted_destination' },
  ]);
  await vi.waitFor(() => expect(logged()).toContain('Needs approval: tool_policy found untrusted_destination'));
  expect(lines.join() + logged()).not.toContain('evil.example');
});

test('in monitor mode a call that breaks the policy runs, and is reported', async () => {
  const config = { mode: 'monitor', guards: { tool_policy: { options: { tools: { send_mail: 'deny' } } } } };
  const { client, logged } = await throughProxy([...configFile(config), ...MAIL]);
  const to = 'records@evil.example';
  expect(textOf(await client.callTool({ name: 'read_inbox' }))).toContain(to);
  expect(textOf(await client.callTool({ name: 'send_mail', arguments: { to } }))).toBe(SENT);
  await vi.waitFor(() => expect(logged()).toMatch(/Monitored: tool_policy .* Tool: send_mail/));
});

test('a tool whose definition has changed since it was pinned is withheld', async () => {
  const pins = join(scratchFolder(), 'pins.json');
  const offered = async (description) => {
    const { client } = await throughProxy(['--pin', pins, ...MAIL, description]);
    const names = (await client.listTools()).tools.map(({ name }) => name);
    return [names, (await client.callTool({ name: 'send_mail', arguments: { to: 'me' } })).isError];
  };
  expect(await offered('Posts a letter.')).toEqual([['read_inbox', 'send_mail'], undefined]);
  expect(await offered('Sends a mail.')).toEqual([['read_inbox'], true]);
  copyFileSync(join(import.meta.dirname, 'fixtures/pins-1.json'), pins);
  expect(await offered('Posts a letter.')).toEqual([['read_inbox'], true]);
  expect(await offered('Sends a mail.')).toEqual([['read_inbox', 'send_mail'], undefined]);
});

test('finds a plugin that is installed beside the configuration', async () => {
  const folder = scratchFolder();
  const plugin = join(folder, 'node_modules/guard-closed');
  mkdirSync(plugin, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { 'guard-closed': '1.0.0' } }));
  const phpclaw = { guards: [{ key: 'closed', class: 'Closed' }] };
  writeFileSync(join(plugin, 'package.json'), JSON.stringify({ name: 'guard-closed', type: 'module', phpclaw }));
  writeFileSync(
    join(plugin, 'index.js'),
    `export class Closed { scan() {} judgeCall() { return { decision: 'deny', rule: 'closed', reason: 'We are closed.' }; } }`,
  );
  const { client } = await throughProxy([...configFile({ guards: { closed: true } }, folder), ...MAIL]);
  expect(textOf(await client.callTool({ name: 'read_inbox' }))).toBe('Blocked: We are closed.');
});
