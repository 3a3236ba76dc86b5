import { CloudHttp, CloudManager } from '@phpclaw/cloud';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createGuards, GuardRegistry, GuardSource, HookRegistry, PiiDetectionGuard } from 'phpclaw';
import { expect, test } from 'vitest';
import { APPLICATION } from '../../../tools/test/support/application.js';
import { json, MANIFEST, startReceiver } from '../../../tools/test/support/receiver.js';
import { numbered } from '../../../tools/test/support/placeholders.js';

test('the first sends share one manifest fetch, and build() makes none', async () => {
  const cloud = await startReceiver();
  const agents = [cloud.builder().build(), cloud.builder().build()];
  expect(await agents[0].flush()).toMatchObject({ sent: 0 });
  expect(cloud.requests).toEqual([]);
  await Promise.all([agents[0].send('One'), agents[0].conversation(), agents[1].send('Two')]);
  expect(await agents[0].flush()).toEqual({ sent: 4, pending: 0, dropped: { queueFull: 0, undelivered: 0 } });
  expect(cloud.bodies('manifest')).toHaveLength(1);
  expect(cloud.bodies('scan')).toContainEqual({ message: 'One', feature: 'scan' });
  for (const { headers } of cloud.requests)
    expect(headers).toMatchObject({ authorization: `Bearer ${cloud.key}`, 'x-phpclaw-version': '1.0' });
  expect(GuardRegistry.keys()).toEqual([]);
});

test('a locally blocked message is never posted', async () => {
  const cloud = await startReceiver();
  const agent = cloud.builder().build();
  await expect(agent.send('Mail mira@example.org')).rejects.toThrow('PII detected');
  await agent.flush();
  expect(cloud.bodies('runs')).toMatchObject([{ event: 'guard.blocked' }]);
  expect(JSON.stringify(cloud.requests)).not.toContain('mira');
});

test('the scan sees the augmented message, and no manifest moves it ahead of masking', async () => {
  const cloud = await startReceiver({ manifest: json({ guard_features: { scan: { priority: -5 } } }) });
  const guards = createGuards({ preset: 'original', guards: { pii_detection: { stages: { input: 'mask' } } } });
  const agent = cloud.builder().guards(guards).build();
  await agent.memory.set('note', 'Refund to teo@example.org');
  await agent.send('Refund mira@example.org');
  expect(numbered(cloud.bodies('scan')[0].message)).toMatch(/Refund to <EMAIL_1>.*Refund <EMAIL_2>$/s);
  await expect(cloud.builder().build().send('jailbreak')).rejects.toThrow('injection');
  expect(cloud.bodies('scan')[1].message).toBe('jailbreak');
});

test.each([
  [['scan'], ['manifest', 'runs']],
  [['hide_inputs'], ['manifest', 'runs']],
  [['observability'], ['manifest', 'scan']],
  [['observability', 'scan'], []],
])('disabling %j leaves %j', async (disable, routes) => {
  const cloud = await startReceiver({ manifest: json({ ...MANIFEST, config: { custom_events: true } }) });
  const agent = cloud.builder().cloudDisable(disable).cloudFailClosed().build();
  await agent.send('Hi');
  await agent.flush();
  expect([...new Set(cloud.requests.map(({ route }) => route))].sort()).toEqual(routes);
});

test('a misspelt name gets one warning', async () => {
  const cloud = await startReceiver();
  for (const text of ['One', 'Two']) await cloud.builder().cloudDisable(['hide_input']).build().send(text);
  expect(console.warn.mock.calls.filter(([line]) => line.includes('Did you mean "hide_inputs"?'))).toHaveLength(1);
});

test('two agents with different keys and settings never cross', async () => {
  const [north, south] = [await startReceiver(), await startReceiver()];
  const agents = [
    north.builder().cloudDisable(['hide_inputs', 'hide_outputs']).build(),
    south.builder().cloudBaseUrl(north.baseUrl).build(),
  ];
  await Promise.all(Array.from({ length: 40 }, (_, index) => agents[index % 2].send(index % 2 ? 'south' : 'north')));
  await Promise.all(agents.map((agent) => agent.flush()));
  const messagesOf = ({ key }) =>
    north.requests
      .filter(({ route, headers }) => route === 'runs' && headers.authorization.endsWith(key))
      .map(({ body }) => body.message);
  expect(messagesOf(north)).toEqual(Array(40).fill('[hidden]'));
  expect(messagesOf(south)).toEqual(Array(40).fill('south'));
  expect(JSON.stringify(north.requests)).not.toContain('north');
});

test.each([true, false])('an adapter with storeMessages %s', async (storeMessages) => {
  const cloud = await startReceiver({ scan: json({ allowed: false }) });
  const source = new GuardSource('test', {
    guards: createGuards({ preset: 'original' }),
    cloudKey: cloud.key,
    cloudBaseUrl: cloud.baseUrl,
    storeMessages,
  });
  const verdict = await (await source.chainFor()).inspect('Hi', { emit: source.emit });
  await source.flush();
  expect([verdict.allowed, cloud.requests.length]).toEqual(storeMessages ? [false, 3] : [true, 0]);
});

test('boot connects the whole process, once per key', async () => {
  const { key, baseUrl, bodies } = await startReceiver({ scan: json({ allowed: false, reason: 'No.' }) });
  await Promise.all([CloudManager.boot({ key, baseUrl }), CloudManager.boot({ key, baseUrl })]);
  await expect(GuardRegistry.scan('Hi')).rejects.toMatchObject({ message: 'No.', guardKey: 'cloud_scan' });
  await CloudManager.flush();
  expect([bodies('manifest').length, bodies('runs').length]).toEqual([1, 1]);
  GuardRegistry.reset();
  HookRegistry.reset();
});

test("a booted scan follows masking, and gives way to an adapter's own settings", async () => {
  const [booted, own] = await Promise.all([
    startReceiver({ manifest: json({ guard_features: { scan: { priority: 1 } } }) }),
    startReceiver({ scan: (response) => response.destroy() }),
  ]);
  GuardRegistry.register(new PiiDetectionGuard(), 30, { stages: { input: 'mask' } });
  await CloudManager.boot({ key: booted.key, baseUrl: booted.baseUrl });
  const allows = async (settings) => {
    const source = new GuardSource('test', { cloudKey: own.key, cloudBaseUrl: own.baseUrl, ...settings });
    return (await (await source.chainFor()).inspect('Hi')).allowed;
  };
  await GuardRegistry.inspect('I am mira@example.org');
  expect(await allows({ cloudFailClosed: true })).toBe(false);
  expect(await allows({ cloudDisable: ['hide_inputs'] })).toBe(true);
  expect(booted.bodies('scan').map(({ message }) => message)).toEqual(['I am <EMAIL_1>']);
  GuardRegistry.reset();
  HookRegistry.reset();
});

test('the queue is bounded, counts what it drops, and flush keeps to its timeout', async () => {
  const { key, baseUrl } = await startReceiver({ runs() {} });
  const http = new CloudHttp({ key, baseUrl });
  for (let index = 0; index < 6000; index++) http.fire('/v1/runs', { index });
  const { sent, pending, dropped } = await http.flush(0);
  expect([sent, pending + dropped.undelivered, dropped.queueFull]).toEqual([0, 5000, 1000]);
});

const WITHOUT_TIME_LIMITS = `const { fetch } = globalThis; globalThis.fetch = (url, init) => fetch(url, { ...init, signal: null });`;

const inChild = ({ key, baseUrl }, preparation = '') =>
  promisify(execFile)(
    process.execPath,
    [
      '--input-type=module',
      '--eval',
      `import { CloudManager } from '@phpclaw/cloud';
       import { Claw } from 'phpclaw';
       ${preparation}
       const model = { specificationVersion: 'v3', provider: 'p', modelId: 'm', doGenerate: async () => ({ content: [] }) };
       const agent = Claw.builder().provider(model).cloud(CloudManager).cloudKey(process.argv[1]).cloudBaseUrl(process.argv[2]).cloudDisable(['scan']).build();
       for (let index = 0; index < 100; index++) await agent.send('Hi');`,
      key,
      baseUrl,
    ],
    { cwd: APPLICATION },
  );

test('a process that ends normally delivers all its events', async () => {
  const cloud = await startReceiver();
  await inChild(cloud, WITHOUT_TIME_LIMITS);
  expect(cloud.bodies('runs')).toHaveLength(200);
});

test('a hung receiver does not hold a process, which says that it dropped events', async () => {
  const cloud = await startReceiver({ runs() {} });
  expect((await inChild(cloud)).stderr).toContain('Cloud events were dropped');
  expect(cloud.bodies('runs').length).toBeLessThan(100);
});
