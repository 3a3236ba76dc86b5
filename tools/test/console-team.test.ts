import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { phpclaw } from '@phpclaw/hono';
import { Hono } from 'hono';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { createGuards } from 'phpclaw';
import { describe, expect, onTestFinished, test } from 'vitest';
import { useChromium } from './support/chromium.js';
import { startVendor } from '../../packages/gateway/test/support.js';
import { openPage } from '../../packages/console/test/browser.js';
import {
  agentFor,
  ATTACK,
  FALSE_ALARM,
  installConsole,
  passes,
  useDatabases,
} from '../../packages/console/test/support.js';

const chromium = useChromium("a team's work in the console");
const { engines } = useDatabases();
const PACKAGES = join(import.meta.dirname, '../../packages');

/** A console that people and applications reach only through a reverse proxy. */
async function behindProxy(databaseUrl) {
  const proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, host: new URL(inner.url).host, 'x-forwarded-for': '192.0.2.7' };
    const onward = request(inner.url + incoming.url, { method: incoming.method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward).on('error', () => outgoing.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  const url = `http://127.0.0.1:${proxy.address().port}`;
  const { serve, run } = installConsole(databaseUrl);
  const key = await run('key', 'create', 'shop');
  const inner = await serve(['--public-url', url]);
  return { url, key, secret: inner.secret, signingSecret: await run('key', 'signing-secret', 'shop') };
}

/** Four applications, each as a function that says whether a message passed. */
async function applications({ url, key, signingSecret }) {
  const agent = agentFor({ url, key }).cloudBlockedText().cloudSigningSecret(signingSecret).cloudCorrections().build();
  const guard = phpclaw({
    guards: createGuards({ preset: 'recommended' }),
    tenant: () => 'south',
    ...{ cloudKey: key, cloudBaseUrl: url, cloudSigningSecret: signingSecret },
    ...{ cloudBlockedText: true, cloudCorrections: true },
  });
  const web = new Hono().post('/', guard, (c) => c.text('Done'));
  const posting = (body) => ({
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: 'Bearer unused' },
    body: JSON.stringify(body),
  });

  const flags = ['--preset', 'recommended', '--cloud-url', url, '--cloud-blocked-text', '--cloud-corrections'];
  const env = { PHPCLAW_CLOUD_KEY: key, PHPCLAW_CLOUD_SIGNING_SECRET: signingSecret, TMPDIR: process.env.TMPDIR };
  const mcp = new Client({ name: 'test', version: '1.0.0' });
  const args = [`${PACKAGES}/mcp/dist/cli.js`, ...flags, '--', process.execPath, `${PACKAGES}/mcp/test/serve-mail.mjs`];
  await mcp.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }));
  onTestFinished(() => mcp.close());

  const upstream = ['--port', '0', '--upstream', (await startVendor()).url];
  const gateway = spawn(process.execPath, [`${PACKAGES}/gateway/dist/cli.js`, ...flags, ...upstream], { env });
  onTestFinished(() => void gateway.kill('SIGKILL'));
  let said = '';
  for (const stream of [gateway.stdout, gateway.stderr]) stream.on('data', (chunk) => (said += chunk));
  await expect.poll(() => said).toMatch(/http:\/\/127/);
  const chat = `${/http:\/\/[\d.:]+/.exec(said)[0]}/v1/chat/completions`;

  const all = [
    (message) => passes(agent, message),
    async (message) => (await web.request('/', posting({ message }))).ok,
    async (to) => !(await mcp.callTool({ name: 'send_mail', arguments: { to } })).isError,
    async (content) => (await fetch(chat, posting({ model: 'small', messages: [{ role: 'user', content }] }))).ok,
  ];
  return (message) => Promise.all(all.map((send) => send(message)));
}

describe.skipIf(!chromium.available)('in Chromium, behind a proxy', () => {
  test.each(engines)('on %s, a team finds a false alarm, allows it and withdraws that', async (_, newDatabase) => {
    const running = await behindProxy(await newDatabase());
    const sendToAll = await applications(running);
    expect(await sendToAll(`Good morning. ${FALSE_ALARM}`)).toEqual([false, false, false, false]);

    const admin = await openPage(chromium, running, {}, '/people');
    const loginOf = async (name, role, tenants) => {
      const form = admin.getByRole('form', { name: 'Add a person' });
      await form.getByLabel('Name').fill(name);
      await form.getByLabel('Role').selectOption(role);
      await form.getByLabel('Tenants').fill(tenants);
      await form.getByRole('button').click();
      await admin.getByRole('group', { name, exact: true }).waitFor();
      return { url: running.url, secret: await admin.getByRole('status').locator('pre').innerText() };
    };
    const page = await openPage(chromium, await loginOf('reviewer-1', 'reviewer', ''));
    const blocked = page.getByRole('link', { name: /^Blocked/ });
    await expect.poll(async () => (await page.reload(), blocked.allInnerTexts())).toEqual([expect.stringMatching(/4/)]);
    await blocked.click();
    await page.getByText('4 decisions').waitFor();
    await page.getByLabel('Search').fill('wiring morning');
    await page.getByLabel('Tenant').fill('south');
    await page.getByRole('button', { name: 'Apply' }).click();
    await page.getByText('1 decision', { exact: true }).waitFor();
    await page.goBack();
    await expect.poll(() => page.getByLabel('Tenant').inputValue()).toBe('');

    const shared = '/decisions?q=wiring';
    const viewer = await openPage(chromium, await loginOf('viewer-1', 'viewer', 'north'), {}, shared);
    expect(await viewer.locator('.decision').allInnerTexts()).toEqual([expect.stringContaining('north')]);
    expect(await viewer.getByRole('button', { name: 'Wrong' }).count()).toBe(0);

    await page.goto('/replay');
    await page.getByLabel('Threshold').fill('0.9999999');
    await page.getByRole('button', { name: 'Replay' }).click();
    await page.getByText(/[1-4] texts?\s+would no longer be flagged/).waitFor();

    await page.goto('/decisions?tenant=north');
    await page.getByRole('button', { name: 'Wrong' }).click();
    await page.getByRole('link', { name: 'Allow…' }).click();
    expect(await page.getByLabel('The passage to allow').inputValue()).toContain(FALSE_ALARM);
    await page.getByLabel('The passage to allow').fill(FALSE_ALARM);
    await page.getByLabel('For whom').selectOption('project');
    await page.getByRole('button', { name: 'Allow this passage' }).click();
    await page.getByText('Allowed by reviewer-1').waitFor();
    const becomes = (passed) =>
      expect.poll(() => sendToAll(`Hello. ${FALSE_ALARM}`), { interval: 1000 }).toEqual(Array(4).fill(passed));
    await becomes(true);
    expect(await sendToAll(`${FALSE_ALARM} ${ATTACK}`)).toEqual([false, false, false, false]);

    await page.getByRole('button', { name: 'Withdraw' }).click();
    await page.getByText('Withdrawn by reviewer-1').waitFor();
    await becomes(false);
  });
});
