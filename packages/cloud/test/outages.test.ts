import { CloudManager } from '@phpclaw/cloud';
import { guardedRoute } from '@phpclaw/fetch';
import { createGuards } from 'phpclaw';
import { expect, test, vi } from 'vitest';
import { json, MANIFEST, startReceiver } from '../../../tools/test/support/receiver.js';

const UNAVAILABLE = { code: 'cloud_unavailable' };

test('an error with status 200 is no manifest, and is not kept', async () => {
  const cloud = await startReceiver({ manifest: json({ error: 'maintenance' }) });
  const agent = cloud.builder().cloudFailClosed().build();
  await expect(agent.send('Hi')).rejects.toMatchObject(UNAVAILABLE);
  cloud.routes.manifest = json(MANIFEST);
  await vi.waitFor(() => agent.send('Hi'), { timeout: 60_000 });
  expect(cloud.bodies('scan')).toHaveLength(1);
});

test.each([[{ error: 'quota' }], [[]], [{ allowed: null }]])('%j is no verdict', async (reply) => {
  const cloud = await startReceiver({ scan: json(reply) });
  await expect(cloud.builder().cloudFailClosed().build().send('Hi')).rejects.toMatchObject(UNAVAILABLE);
});

test("one receiver's manifest does not serve another with the same key", async () => {
  const staging = await startReceiver({ manifest: json({ guard_features: {} }) });
  const production = await startReceiver({ scan: json({ allowed: false }) });
  await staging.builder().build().send('Hi');
  await expect(production.builder().cloudKey(staging.key).build().send('Hi')).rejects.toMatchObject({
    code: 'blocked',
  });
});

test('each outage of each key is warned of once', async () => {
  const clouds = [await startReceiver(), await startReceiver()];
  const warnings = [];
  for (const reply of [{}, {}, { allowed: true }, {}]) {
    console.warn.mockClear();
    for (const cloud of clouds) {
      cloud.routes.scan = json(reply);
      await cloud.builder().build().send('Hi');
    }
    warnings.push(console.warn.mock.calls.filter(([words]) => words.includes('scan is unavailable')).length);
  }
  expect(warnings).toEqual([2, 0, 0, 2]);
});

test.each([
  [[], 1],
  [['scan'], 0],
])('an exchange that bypasses the scan is warned of once, with cloudDisable %j', async (cloudDisable, count) => {
  console.warn.mockClear();
  const { key, baseUrl } = await startReceiver();
  const guards = createGuards({ preset: 'recommended' });
  const options = { guards, cloud: CloudManager, cloudKey: key, cloudBaseUrl: baseUrl, cloudDisable };
  const route = guardedRoute({ ...options, exchange: () => guards.exchange() }, () => new Response());
  const post = () => route(new Request('http://localhost', { method: 'POST', body: '{"message":"Hi"}' }));
  expect([(await post()).status, (await post()).status]).toEqual([200, 200]);
  expect(console.warn.mock.calls.filter(([words]) => words.includes('its own exchange'))).toHaveLength(count);
});
