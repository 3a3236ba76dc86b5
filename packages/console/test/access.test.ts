import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { installConsole, logIn, openConsole } from './support.js';

const tryLogin = (url, secret, Origin = url) =>
  fetch(`${url}/login`, {
    method: 'POST',
    body: new URLSearchParams({ secret }),
    headers: { Origin },
    redirect: 'manual',
  });

test('it listens on loopback, and prints the login secret at the first start only', async () => {
  const { serve } = installConsole();
  const [first, second] = [await serve(), await serve()];
  expect([new URL(first.url).hostname, second.secret]).toEqual(['127.0.0.1', undefined]);
  expect((await tryLogin(second.url, first.secret)).headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Strict/);
});

test('logging out, or a new secret, ends a session', async () => {
  const { url, secret, visit, run } = await openConsole();
  const other = await logIn(url, secret);
  await visit('/logout', {});
  expect([(await visit('/keys')).status, (await other('/keys')).status]).toEqual([303, 200]);
  const fresh = await run('reset-login');
  expect([(await other('/keys')).status, (await tryLogin(url, secret)).status]).toEqual([303, 401]);
  expect((await (await logIn(url, fresh))('/keys')).status).toBe(200);
});

test('after ten wrong secrets, the login waits', async () => {
  const { url } = await installConsole().serve();
  const statuses = [];
  while (statuses.length < 11) statuses.push((await tryLogin(url, 'guess')).status);
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
});

test('forms of other sites and unknown host names are refused, but not the public URL', async () => {
  const { url, secret } = await installConsole().serve(['--public-url', 'https://console.example']);
  const statusAs = async (Host) =>
    (await once(get(`${url}/login`, { headers: { Host } }), 'response'))[0].resume().statusCode;
  expect([await statusAs('other.example'), await statusAs('console.example')]).toEqual([421, 200]);
  expect((await tryLogin(url, secret, 'https://other.example')).status).toBe(403);
  expect((await tryLogin(url, secret, 'https://console.example')).headers.get('set-cookie')).toContain('Secure');
});
