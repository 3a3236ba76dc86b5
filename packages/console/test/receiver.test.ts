import { createHmac } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { agentFor, ATTACK, block, call, linesOf, openConsole, tilesOf, useDatabases } from './support.js';

const { engines } = useDatabases();

describe.each(engines)('on %s', (_, newDatabase) => {
  test('the requests of the first release are all taken, and shown', async () => {
    const { url, key, exported, read } = await openConsole(await newDatabase(), ['--scan']);
    const recorded = linesOf(readFileSync(join(import.meta.dirname, 'stored/requests-1.jsonl'), 'utf8'));
    for (const { path, body } of recorded) expect((await call(url + path, key, body)).status).toBe(200);
    const events = recorded.filter(({ path }) => path === '/v1/runs').map(({ body }) => ({ ...body, project: 'shop' }));
    expect(await exported()).toEqual(events);
    expect(tilesOf(await read('/'))).toMatchObject({ Requests: '3', Blocked: '1', Masked: '1' });
  });

  test('a scan reply carries the original signature', async () => {
    const { url, key, run } = await openConsole(await newDatabase(), ['--scan']);
    const secret = await run('key', 'signing-secret', 'shop');
    for (const [message, allowed] of [
      ['Hello', true],
      [ATTACK, false],
    ]) {
      const { body } = await call(`${url}/v1/scan`, key, { message, feature: 'scan' });
      const signature = createHmac('sha256', secret).update(`${allowed}${body.reason}${body.request_id}`).digest('hex');
      expect(body).toMatchObject({ allowed, signature });
    }
  });

  test("an agent's runs and decisions add up on the overview", async () => {
    const running = await openConsole(await newDatabase());
    const agent = agentFor(running).build();
    const watcher = agentFor(running, { preset: 'recommended', mode: 'monitor' }).build();
    await agent.send('I am mira@example.org', { tenant: 'north' });
    await expect(agent.send(ATTACK, { tenant: 'south' })).rejects.toMatchObject({ code: 'blocked' });
    await watcher.send(ATTACK, { tenant: 'south' });
    expect(await agent.flush()).toMatchObject({ pending: 0, dropped: { queueFull: 0, undelivered: 0 } });
    expect(tilesOf(await running.read('/'))).toMatchObject({ Requests: '3', Blocked: '1', Masked: '1', Tokens: '74' });
    expect(tilesOf(await running.read('/?tenant=north'))).toMatchObject({
      Requests: '1',
      Blocked: '0',
      'Would block': '0',
    });
    expect(await running.read('/decisions?outcome=would_block')).toContain(ATTACK);
    expect(await running.run('export')).not.toContain('mira@');
  });

  test('a repeated event is stored and counted once, within its project', async () => {
    const { url, run, send, read } = await openConsole(await newDatabase());
    const event = block({ run_id: 'r1' });
    expect((await send(event, event)).body).toEqual({ stored: 1, duplicates: 1, rejected: 0 });
    expect((await send(event, block(), 7, {})).body).toEqual({ stored: 1, duplicates: 1, rejected: 2 });
    const other = await run('key', 'create', 'other');
    expect((await call(`${url}/v1/runs`, other, event)).body.stored).toBe(1);
    expect(tilesOf(await read('/?project=shop'))).toMatchObject({ Requests: '1', Blocked: '2' });
  });

  test('odd values are stored whole, and every screen still opens', async () => {
    const { send, exported, visit } = await openConsole(await newDatabase());
    const fields =
      'run_id caller_id tenant model message guard_key rule score findings time duration_ms input_tokens payload';
    const events = ['a\0b\uD800', 1e300, -1, 1e-320, { a: [] }, [null], '\u{1F642}'.repeat(3000), null].flatMap(
      (value) =>
        ['guard.blocked', 'provider.response', 'constructor'].map((event) => ({
          event,
          ...Object.fromEntries(fields.split(' ').map((name) => [name, value])),
        })),
    );
    expect((await send(...events)).body.stored).toBe(events.length);
    expect(await exported()).toEqual(events.map((event) => ({ ...event, project: 'shop' })));
    for (const path of [
      '/',
      '/decisions',
      '/decisions?q=%00',
      '/runs',
      '/run?project=shop&id=-1',
      '/run?project=shop&id=1e%2B300',
    ])
      expect([path, (await visit(path)).status]).toEqual([path, 200]);
  });

  test('a key is stored hashed, reads nothing, and stops at once when revoked', async () => {
    const { url, key, run, send } = await openConsole(await newDatabase());
    expect(await run('key', 'list')).toMatch(new RegExp(`^${key.slice(0, 12)}\tshop\tshop\t\\S+\tactive$`));
    for (const path of ['/', '/decisions.csv', '/marks.jsonl', '/keys']) {
      const headers = { Authorization: `Bearer ${key}`, Cookie: `phpclaw_console=${key}` };
      expect((await fetch(url + path, { headers, redirect: 'manual' })).headers.get('location')).toMatch(/^\/login/);
    }
    expect((await call(`${url}/v1/runs`, key)).status).toBe(404);
    await run('key', 'revoke', 'shop');
    expect([(await send(block())).status, (await call(`${url}/v1/manifest`, key)).status]).toEqual([401, 401]);
  });
});

test('bodies have limits, and a message that is too large to scan is refused', async () => {
  const { url, key, send } = await openConsole('', ['--scan']);
  expect((await call(`${url}/v1/runs`, key, '{"event":')).body.error).toBe('The body must be a JSON object.');
  expect((await send(...Array.from({ length: 501 }, block))).status).toBe(400);
  expect((await call(`${url}/v1/runs`, key, block({ message: 'a'.repeat(300_000) }))).status).toBe(413);
  expect((await call(`${url}/v1/scan`, key, { message: 'a'.repeat(5_000_000) })).body.allowed).toBe(false);
});

test('too many events are told to wait, and leave the scan working', async () => {
  const { url, key, send } = await openConsole('', ['--scan', '--rate-limit', '2']);
  const refused = (await Promise.all(Array.from({ length: 40 }, () => send(block())))).find(
    ({ status }) => status === 429,
  );
  expect(refused.headers.get('Retry-After')).toBe('1');
  expect((await call(`${url}/v1/scan`, key, { message: 'Hello' })).body.allowed).toBe(true);
});

test('the scan runs the configured chain, and the client checks its signature', async () => {
  const running = await openConsole();
  const config = join(running.folder, 'guards.json');
  writeFileSync(config, '{"preset":"none","guards":{"message_length":{"options":{"maxLength":5}}}}');
  const { url } = await running.serve(['--config', config]);
  const signedWith = (secret) =>
    agentFor({ ...running, url }, { preset: 'none' })
      .cloudSigningSecret(secret)
      .build();
  const agent = signedWith(await running.run('key', 'signing-secret', 'shop'));
  expect((await agent.send('Hi')).text).toBe('Hello.');
  await expect(agent.send('Good morning')).rejects.toMatchObject({ guardKey: 'cloud_scan' });
  await expect(signedWith('another').send('Hi')).rejects.toThrow('could not be verified');
  await agent.flush();
});

test('a console that watches blocks nothing, and stores no card of an application in monitor mode', async () => {
  const running = await openConsole();
  expect((await agentFor(running, { preset: 'none' }).build().send(ATTACK)).text).toBe('Hello.');
  const watcher = agentFor(running, { preset: 'recommended', mode: 'monitor' }).cloudBlockedText().build();
  await watcher.send('Charge 4242 4242 4242 4242');
  await watcher.flush();
  const stored = await running.run('export');
  expect(stored).toContain('Charge ****');
  expect(stored).not.toContain('4242 ');
});

test.each([[[]], [['--no-scan']]])('with the flags %j, no scan is offered', async (flags) => {
  const { url, key } = await openConsole('', flags);
  expect((await call(`${url}/v1/manifest`, key)).body.guard_features).toEqual({});
  expect((await call(`${url}/v1/scan`, key, { message: 'Hi' })).status).toBe(404);
});
