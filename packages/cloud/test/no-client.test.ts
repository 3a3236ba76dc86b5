import { expect, test, vi } from 'vitest';
import { startReceiver } from '../../../tools/test/support/receiver.js';

vi.mock('@phpclaw/core/node', async (original) => ({ ...(await original()), importInstalled: async () => undefined }));

test('a key without the client is warned of once, and blocks if the scan must not be skipped', async () => {
  const cloud = await startReceiver();
  for (const text of ['One', 'Two']) expect((await cloud.builder().build().send(text)).text).toBe(`Re: ${text}`);
  expect(vi.mocked(console.warn).mock.calls).toEqual([[expect.stringContaining('@phpclaw/cloud was not found')]]);
  await expect(cloud.builder().cloudFailClosed().build().send('Hi')).rejects.toMatchObject({
    code: 'cloud_unavailable',
    message: expect.stringContaining('Install it'),
  });
  expect(cloud.requests).toEqual([]);
});
