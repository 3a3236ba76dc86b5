import { CloudPayloadBuilder } from '@phpclaw/cloud';
import { createGuards } from 'phpclaw';
import { expect, test, vi } from 'vitest';
import { json, MANIFEST, startReceiver } from '../../../tools/test/support/receiver.js';

const CARD = '4242 4242 4242 4242';
const TOKEN = `ghp_${'Rk4Tz8mQx2wB'.repeat(3)}`;
const stars = (text) => '*'.repeat(text.length);

test.each([
  ['masks', { preset: 'recommended' }],
  ['blocks', { preset: 'none', guards: { pii_detection: {} } }],
])('in monitor mode, no event or scan holds a card that the chain %s', async (_, config) => {
  const cloud = await startReceiver();
  const guards = createGuards({ ...config, mode: 'monitor' });
  const agent = cloud.builder().guards(guards).cloudBlockedText().build();
  expect((await agent.send(`Charge ${CARD}`)).text).toBe(`Re: Charge ${CARD}`);
  await agent.flush();
  expect(cloud.bodies('scan')).toEqual([{ message: `Charge ${stars(CARD)}`, feature: 'scan' }]);
  expect(cloud.bodies('runs')).toContainEqual(expect.objectContaining({ text: `Re: Charge ${stars(CARD)}` }));
  expect(JSON.stringify(cloud.requests)).not.toContain('4242 ');
});

test.each([
  ['agent.error', (text) => ({ error: `401 for ${text}` })],
  ['conversation.start', (text) => ({ metadata: { notes: [text], [text]: true } })],
  ['tool.after', (text) => ({ tool_input: { header: text }, tool_result: `Got ${text}` })],
  ['shell.exec', (text) => ({ command: `gh auth login ${text}` })],
])('a secret within a string of %s is starred out', (event, fields) => {
  expect(new CloudPayloadBuilder().build(event, fields(TOKEN))).toMatchObject(fields(stars(TOKEN)));
});

test("an event of the application's own is concealed, but for the id of its caller", () => {
  const { payload } = new CloudPayloadBuilder().build('order.paid', { caller_id: 'mira@example.org', card: CARD });
  expect(payload).toEqual({ caller_id: 'mira@example.org', card: stars(CARD) });
});

test('events wait for a manifest that is late', async () => {
  const cloud = await startReceiver({ manifest: (response) => response.writeHead(503).end() });
  const agent = cloud.builder().build();
  await agent.send('Hello');
  expect((await agent.flush()).pending).toBeGreaterThan(0);
  cloud.routes.manifest = json(MANIFEST);
  await vi.waitFor(async () => expect(await agent.flush()).toMatchObject({ sent: 2, pending: 0 }), 60_000);
  expect(
    cloud
      .bodies('runs')
      .map(({ event }) => event)
      .sort(),
  ).toEqual(['agent.after', 'agent.before']);
});
