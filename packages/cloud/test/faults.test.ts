import { CloudHttp, CloudScanGuard } from '@phpclaw/cloud';
import { describe, expect, test } from 'vitest';
import { json, startReceiver } from '../../../tools/test/support/receiver.js';

const status = (code, headers?) => (response) => response.writeHead(code, headers).end('{"allowed":false}');

const FAULTS = {
  'is down': undefined,
  hangs() {},
  resets: (response) => response.socket.resetAndDestroy(),
  redirects: status(307, { location: '/elsewhere' }),
  'answers 401': status(401),
  'answers 429': status(429),
  'answers 500': status(500),
  'sends garbage': (response) => response.end('<html>'),
  'sends an endless body'(response) {
    const pour = () => !response.destroyed && response.write(' '.repeat(65_536), pour);
    pour();
  },
};

const outcome = (sending) =>
  sending.then(
    ({ text }) => text,
    ({ code }) => code,
  );

describe.concurrent.each(Object.keys(FAULTS))('a receiver that %s', (name) => {
  test.each([
    ['at the start', ['manifest']],
    ['later', ['scan', 'runs']],
  ])('%s fails open, or closed on request', async (_, broken) => {
    const cloud = await startReceiver();
    const agents = [cloud.builder().build(), cloud.builder().cloudFailClosed().build()];
    if (!broken.includes('manifest')) await agents[0].conversation();
    if (FAULTS[name]) for (const route of broken) cloud.routes[route] = FAULTS[name];
    else cloud.stop();
    expect(await Promise.all(agents.map((agent) => outcome(agent.send('Hi'))))).toEqual([
      'Re: Hi',
      'cloud_unavailable',
    ]);
    // Without a manifest, the events wait for one.
    expect((await agents[0].flush()).pending > 0).toBe(broken.includes('manifest'));
    expect(cloud.bodies('elsewhere')).toEqual([]);
  });
});

test.each(['http://[::ffff:127.0.0.1]', 'ftp://127.0.0.1', 'http://user:word@127.0.0.1', 'no url'])(
  '%s is never contacted',
  async (origin) => {
    const { key, baseUrl, requests } = await startReceiver();
    const http = new CloudHttp({ key, baseUrl: baseUrl.replace('http://127.0.0.1', origin) });
    expect([await http.get('/v1/manifest'), await http.post('/v1/scan', {})]).toEqual([undefined, undefined]);
    expect(requests).toEqual([]);
  },
);

describe('a scan reply', () => {
  async function scan(route, signingSecret?) {
    const { key, baseUrl } = await startReceiver({ scan: route });
    return new CloudScanGuard({ http: new CloudHttp({ key, baseUrl }), signingSecret }).scan('Hi').then(
      () => 'allowed',
      ({ message }) => message,
    );
  }
  const UNVERIFIED = 'Cloud security scan response could not be verified.';

  test.each([
    [{}, 'allowed'],
    [{ allowed: null }, 'allowed'],
    [{ allowed: 'true' }, 'Cloud security scan blocked this message.'],
    [{ allowed: false, reason: 'No.' }, 'No.'],
  ])('%j gives %s', async (reply, expected) => expect(await scan(json(reply))).toBe(expected));

  test.each([
    ['test-secret', true, '', 'req_001', '671fcf3b5eba7db5bda2f60038e0e9dce85f667009e32dbb8c460661e7b42bfd'],
    [
      'test-secret',
      false,
      'Prompt injection detected',
      'req_002',
      'e0fb6e07d4904b94ecaa3be671a41570b03f0b09f783e026aa42dac7285842f9',
    ],
    [
      'clé-secrète',
      false,
      'Règle a/b: 禁止 🚫',
      'req_003',
      '07ec427d6b13e92acd3e3ead371e4f88deb7a91672d6e3d01377fd104a658305',
    ],
  ])('signed with %s is obeyed only as it was signed', async (secret, allowed, reason, request_id, signature) => {
    const reply = { allowed, reason, request_id, signature };
    expect(await scan(json(reply), secret)).toBe(reason || 'allowed');
    for (const change of [{ allowed: !allowed }, { signature: signature.toUpperCase() }, { signature: undefined }]) {
      expect(await scan(json({ ...reply, ...change }), secret)).toBe(UNVERIFIED);
    }
  });

  test('that is not JSON blocks under a secret, while an outage still allows', async () => {
    expect(await scan(FAULTS['sends garbage'], 'test-secret')).toBe(UNVERIFIED);
    expect(await scan(FAULTS['answers 500'], 'test-secret')).toBe('allowed');
  });
});
