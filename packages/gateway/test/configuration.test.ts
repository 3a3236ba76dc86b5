import { renameSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { HookRegistry } from 'phpclaw';
import { expect, onTestFinished, test } from 'vitest';
import { json, MANIFEST, startReceiver } from '../../../tools/test/support/receiver.js';
import { as, ATTACK, chatOf, contentOf, eventually, folder, heldStream, limitOf, model, setUp } from './support.js';

const LAX = { guards: { prompt_attack: false } };
const of = (tenant) => ({ 'x-phpclaw-tenant': tenant });

function tenantsFolder() {
  const file = folder();
  file('tenants/strict.json', {});
  file('tenants/lax.json', `\uFEFF${JSON.stringify(LAX, null, 2).replaceAll('\n', '\r\n')}`);
  file('tenants/.lax.json', 'what an editor left');
  return { file, tenants: file('tenants') };
}

test('each tenant has its own guards, and an unknown one has none', async () => {
  const { chat, step } = await setUp({ tenants: tenantsFolder().tenants });
  expect((await chat(ATTACK, of('strict'))).code).toBe('blocked');
  expect((await chat(ATTACK, of('lax'))).status).toBe(200);
  for (const headers of [{}, of('Strict'), of('../tenants/lax'), of('constructor')]) {
    expect((await chat('Hi', headers)).code).toBe('unknown_tenant');
    expect((await step('admit', { text: 'Hi' }, headers)).code).toBe('unknown_tenant');
  }
});

test('beside --tenants, --config is only for requests that name no tenant', async () => {
  const { chat } = await setUp({ tenants: tenantsFolder().tenants, config: LAX });
  expect((await chat(ATTACK)).status).toBe(200);
  expect((await chat(ATTACK, of('strict'))).code).toBe('blocked');
  expect((await chat(ATTACK, of('other'))).code).toBe('unknown_tenant');
});

test("a tenant's file that is added or replaced is noticed", async () => {
  const { file, tenants } = tenantsFolder();
  const { chat } = await setUp({ tenants });
  file('tenants/new.json', {});
  await eventually(async () => expect((await chat('Hi', of('new'))).status).toBe(200));
  renameSync(file('draft', {}), file('tenants/lax.json'));
  await eventually(async () => expect((await chat(ATTACK, of('lax'))).code).toBe('blocked'));
});

test('a reload drops no stream and resets no count', async () => {
  const { answer, finish } = heldStream();
  const { open, chat, reload, file } = await setUp({ answer, config: limitOf(1) });
  const stream = await open('/v1/chat/completions', chatOf('Hi', { stream: true }), as('ada'));
  writeFileSync(file, JSON.stringify({ guards: { ...limitOf(2).guards, ...LAX.guards } }));
  expect(await reload()).toBe(true);
  expect((await chat(ATTACK, as('ada'))).status).toBe(200);
  expect((await chat('Hi', as('ada'))).status).toBe(429);
  finish();
  expect(contentOf(await text(stream))).toBe('One moment, please. That is all.');
});

test.each([
  ['{ "guards": ', 'not valid JSON'],
  ['', 'not valid JSON'],
  ['{ "guards": { "pii_detecton": false } }', 'Did you mean "pii_detection"?'],
])('the configuration %j leaves the old one in force, and shows until it is mended', async (content, cause) => {
  const { chat, send, reload, file, lines } = await setUp({ config: {} });
  writeFileSync(file, content);
  expect(await reload()).toBe(false);
  expect(lines.at(-1)).toContain(cause);
  expect((await chat(ATTACK)).code).toBe('blocked');
  expect((await send('/health')).json).toEqual({ status: 'ok', config: 'stale' });
  expect((await send('/metrics')).body).toContain('phpclaw_gateway_config_stale 1');
  writeFileSync(file, '{}');
  await reload();
  expect((await send('/health')).json.config).toBe('current');
});

test('the console hears each decision once, and its scan judges every kind of request', async () => {
  const manifest = json({ ...MANIFEST, hook_events: { observability: ['guard.blocked'] } });
  const receiver = await startReceiver({ manifest, scan: json({ allowed: false, reason: 'Not today.' }) });
  const { chat, step, close } = await setUp({ cloudKey: receiver.key, cloudBaseUrl: receiver.baseUrl });
  expect((await chat('Hi', as('ada'))).json.error.guard).toBe('cloud_scan');
  expect((await chat('Hi', as('ada', { conversation: 'c' }))).json.error.guard).toBe('cloud_scan');
  expect((await step('admit', { text: 'Hi' })).json.blockedBy).toBe('cloud_scan');
  await close();
  expect(receiver.bodies('runs').map(({ event }) => event)).toEqual(Array(3).fill('guard.blocked'));
});

test("in a conversation, each user's message is one run, whatever its steps", async () => {
  const runs = [];
  onTestFinished(HookRegistry.on('provider.request', ({ run_id }) => runs.push(run_id)));
  const { chat } = await setUp({ answer: model(() => ({ calls: [{ name: 'find', args: {} }] })) });
  const messages = [];
  const ask = async (next) => (await chat([...messages, next], as('ada', { conversation: 'runs' }))).json.choices[0];
  for (const content of ['Find it', 'Find another']) {
    const { message } = await ask({ role: 'user', content });
    messages.push({ role: 'user', content }, message);
    const result = { role: 'tool', tool_call_id: message.tool_calls[0].id, content: 'No' };
    await ask(result);
    messages.push(result);
  }
  expect(runs.map((run) => runs.indexOf(run))).toEqual([0, 0, 2, 2]);
});

test('a conversation that is under way gets the guards of a reload', async () => {
  const { step, reload, file } = await setUp({ config: LAX });
  const read = async () => (await step('context', { text: ATTACK, conversation: 'c' }, as('ada'))).json.text;
  expect(await read()).toBe(ATTACK);
  writeFileSync(file, '{}');
  await reload();
  expect(await read()).toContain('[REDACTED]');
});

test("a blocked customer gets the configuration's own words, and the vendor is not called", async () => {
  const { chat, vendor } = await setUp({ config: { replies: { prompt_attack: 'Let us keep to lamps.' } } });
  const { status, json } = await chat(ATTACK);
  expect([status, json.choices[0].message.content, vendor.requests]).toEqual([200, 'Let us keep to lamps.', []]);
});
