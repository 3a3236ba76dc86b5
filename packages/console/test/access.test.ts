import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { call, installConsole, logIn, openConsole } from './support.js';

const tryLogin = (url, secret, Origin = url, path = '/login') =>
  fetch(url + path, {
    method: 'POST',
    body: new URLSearchParams({ secret }),
    headers: { Origin },
    redirect: 'manual',
  });

test('it listens on loopback, and prints the login secret at the first start only', async () => {
  const { serve } = installConsole();
  const [first, second] = [await serve(), await serve()];
  expect([new URL(first.url).hostname, second.secret]).toEqual(['127.0.0.1', undefined]);
  expect((await tryLogin(second.url, first.secret)).headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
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

test('a shared link opens after the login, which leads to no other site', async () => {
  const { url, secret } = await installConsole().serve();
  const login = (await fetch(`${url}/runs?tenant=north`, { redirect: 'manual' })).headers.get('location');
  const after = async (path) => (await tryLogin(url, secret, url, path)).headers.get('location');
  expect(await after(login)).toBe('/runs?tenant=north');
  for (const next of ['//other.example', 'https://other.example/', '/\\other.example', '/.//other.example'])
    expect(await after(`/login?next=${encodeURIComponent(next)}`)).toBe('/');
});

test('two consoles on one host keep their cookies apart', async () => {
  const cookieName = async ({ url, secret }) => (await tryLogin(url, secret)).headers.get('set-cookie').split('=')[0];
  expect(await cookieName(await installConsole().serve())).not.toBe(await cookieName(await installConsole().serve()));
});

test('requests without a valid key are limited, and a valid key from the same address still works', async () => {
  const { url, key } = await openConsole();
  const statuses = [];
  while (statuses.length < 61) statuses.push((await call(`${url}/v1/manifest`, 'guess')).status);
  expect(statuses).toEqual([...Array(60).fill(401), 429]);
  expect((await call(`${url}/v1/manifest`, key)).status).toBe(200);
});

test('a form that is sent twice makes one key', async () => {
  const { read, run } = await openConsole();
  const make = async () => /pck_\w{48}/.exec(await read('/keys', { name: 'desk', nonce: 'same' }))[0];
  expect(await make()).toBe(await make());
  expect((await run('key', 'list')).split('\n')).toHaveLength(2);
});
