import { CloudManifest } from '@phpclaw/cloud';
import fc from 'fast-check';
import { createHash, createHmac } from 'node:crypto';
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { cacheFolder, json, MANIFEST, startReceiver } from '../../../tools/test/support/receiver.js';

const identityOf = ({ key, baseUrl }) => `${key} ${baseUrl}`;
const cacheOf = (key) => join(cacheFolder, `phpclaw_manifest_${createHash('sha256').update(key).digest('hex')}.json`);
const signed = (key, data) => ({ mac: createHmac('sha256', key).update(data).digest('hex'), data });
const outage = (response) => response.writeHead(503).end();

describe('the cache', () => {
  const data = JSON.stringify(MANIFEST);

  test('is signed, private and whole', async () => {
    const cloud = await startReceiver();
    await cloud.builder().build().send('Hi');
    expect(JSON.parse(readFileSync(cacheOf(identityOf(cloud)), 'utf8'))).toEqual(signed(identityOf(cloud), data));
    expect(statSync(cacheOf(identityOf(cloud))).mode & 0o777).toBe(0o600);
    expect(readdirSync(cacheFolder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });

  test.each([
    ['fresh', (key) => signed(key, data), 3500, ['scan']],
    ['stale', (key) => signed(key, data), 86_400, ['manifest', 'scan']],
    ['edited', (key) => ({ ...signed(key, '{}'), data }), 0, ['manifest']],
    ['foreign', () => signed('other', data), 0, ['manifest']],
    ['garbage', () => null, 0, ['manifest']],
  ])('when %s, in an outage', async (_, contents, ageSeconds, routes) => {
    const cloud = await startReceiver({ manifest: outage });
    writeFileSync(cacheOf(identityOf(cloud)), JSON.stringify(contents(identityOf(cloud))));
    utimesSync(cacheOf(identityOf(cloud)), Date.now() / 1000 - ageSeconds, Date.now() / 1000 - ageSeconds);
    await cloud.builder().cloudDisable(['observability']).build().send('Hi');
    expect([...new Set(cloud.requests.map(({ route }) => route))]).toEqual(routes);
  });

  test('is not needed', async () => {
    vi.stubEnv('TMPDIR', join(cacheFolder, 'missing'));
    const cloud = await startReceiver();
    await cloud.builder().build().send('Hi');
    vi.stubEnv('TMPDIR', cacheFolder);
    expect(cloud.bodies('scan')).toHaveLength(1);
  });
});

test('a failed first fetch is retried, and an old manifest refreshed, in the background', async () => {
  const cloud = await startReceiver({ manifest: outage });
  const agent = cloud.builder().cloudFailClosed().build();
  await expect(agent.send('Hi')).rejects.toMatchObject({ code: 'cloud_unavailable' });
  cloud.routes.manifest = json(MANIFEST);
  await vi.waitFor(() => agent.send('Hi'), { timeout: 60_000 });

  Object.assign(cloud.routes, { manifest: json({}), scan: json({ allowed: false }) });
  await expect(agent.send('Hi')).rejects.toMatchObject({ code: 'blocked' });
  vi.setSystemTime(Date.now() + 3_601_000);
  await vi.waitFor(() => agent.send('Hi'), { timeout: 60_000 }).finally(() => vi.useRealTimers());
});

test('custom events do not bring back those of a disabled feature', () => {
  const manifest = new CloudManifest({ hook_events: { a: ['one'], b: ['two'] }, config: { custom_events: true } });
  const forwarded = (disable) =>
    ['one', 'two', 'mine', 'provider.token'].filter((event) => manifest.forwards(event, disable));
  expect([forwarded([]), forwarded(['a']), forwarded(['a', 'b'])]).toEqual([
    ['one', 'two', 'mine'],
    ['two', 'mine'],
    [],
  ]);
});

test('any JSON makes a manifest', () => {
  const part = fc.oneof(fc.jsonValue(), fc.dictionary(fc.string(), fc.jsonValue()));
  fc.assert(
    fc.property(fc.record({ plan: part, hook_events: part, guard_features: part, config: part }), (value) => {
      const manifest = new CloudManifest(value);
      expect(manifest.forwards('agent.after')).toBe(false);
      expect(Number.isFinite(manifest.scanFeature()?.priority ?? 0)).toBe(true);
    }),
  );
});
