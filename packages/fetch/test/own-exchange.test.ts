import { CloudManager } from '@phpclaw/cloud';
import { guardedFetch } from '@phpclaw/fetch';
import { expect, test } from 'vitest';
import { ATTACK, recommended } from '../../../tools/test/support/conformance/scene.js';
import { startVendor } from '../../../tools/test/support/conformance/vendor.js';
import { json, MANIFEST, startReceiver } from '../../../tools/test/support/receiver.js';
import { GPT, openai } from './clients.js';

test("the steps that an application takes on its own exchange are reported once, before and after the client's", async () => {
  const cloud = await startReceiver({ manifest: json({ ...MANIFEST, config: { custom_events: true } }) });
  const guards = recommended();
  const options = { cloud: CloudManager, cloudKey: cloud.key, cloudBaseUrl: cloud.baseUrl, cloudDisable: ['scan'] };
  const fetch = guardedFetch({ guards, ...options });
  const client = openai((await startVendor('Fine.')).url, fetch);
  const exchange = guards.exchange();
  const ask = () =>
    client.chat.completions.create(
      { ...GPT, messages: [{ role: 'user', content: 'Hi' }] },
      { fetchOptions: { phpclaw: { exchange } } },
    );

  await exchange.context(ATTACK);
  await ask();
  await exchange.context(`Lamps. ${ATTACK}`);
  await ask();
  await fetch.flush();
  expect(cloud.bodies('runs').filter(({ event }) => event === 'guard.cleaned')).toHaveLength(2);
});
