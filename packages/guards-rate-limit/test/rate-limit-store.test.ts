import { Redis } from 'ioredis';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createGuards, RateLimitGuard } from 'phpclaw';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterUnion } from 'rate-limiter-flexible';
import { describe, expect, test, vi } from 'vitest';
import { APPLICATION } from '../../../tools/test/support/application.js';
import { useRedis } from '../../../tools/test/support/redis.js';

const limitedBy = (options) => createGuards({ preset: 'none', use: [new RateLimitGuard(options)] });

test("the store's limit is the limit", async () => {
  const store = new RateLimiterMemory({ points: 1, duration: 30 });
  const guards = limitedBy({ store });
  await guards.scan('Hi');
  await expect(guards.scan('Hi')).rejects.toMatchObject({
    message: expect.stringContaining('1 requests per 30'),
    retryAfterSeconds: expect.any(Number),
  });
  expect(() => limitedBy({ store, maxRequests: 5 })).toThrow('Leave out maxRequests');
});

test("a union's refusal is no outage", async () => {
  const limiters = [1, 5].map((points) => new RateLimiterMemory({ keyPrefix: `p${points}`, points, duration: 30 }));
  const guards = limitedBy({ store: new RateLimiterUnion(...limiters), onStoreError: 'allow' });
  await guards.scan('Hi');
  await expect(guards.scan('Hi')).rejects.toMatchObject({ code: 'rate_limited' });
});

test('the wait of a limiter that spreads requests is no outage', async () => {
  const guards = limitedBy({
    store: new RateLimiterMemory({ points: 4, duration: 1, execEvenly: true }),
    storeTimeoutMs: 5,
  });
  await guards.scan('Hi');
  expect((await guards.inspect('Hi')).allowed).toBe(true);
});

const redis = useRedis('the shared rate limit');

describe.runIf(redis.available)('on Redis', () => {
  test('two processes admit exactly the limit out of 1,000 concurrent calls', async () => {
    const program = `import { Redis } from 'ioredis'; import { createGuards } from 'phpclaw'; import { RateLimiterRedis } from 'rate-limiter-flexible';
      const storeClient = new Redis(process.argv[1]);
      const store = new RateLimiterRedis({ storeClient, points: 700, duration: 600 });
      const guards = createGuards({ preset: 'original', limits: { timeoutMs: 500_000 }, guards: { rate_limit: { options: { store, storeTimeoutMs: 500_000 } } } });
      const verdicts = await Promise.all(Array.from({ length: 500 }, () => guards.inspect('Hi', { callerId: 'one' })));
      console.log(JSON.stringify(verdicts.map(({ code }) => code ?? 'allowed')));
      storeClient.disconnect();`;
    const run = () =>
      promisify(execFile)(process.execPath, ['--input-type=module', '--eval', program, redis.url], {
        cwd: APPLICATION,
      });
    const codes = (await Promise.all([run(), run()])).flatMap(({ stdout }) => JSON.parse(stdout));
    expect(codes.sort()).toEqual([...Array(700).fill('allowed'), ...Array(300).fill('rate_limited')]);
  });

  test.each([
    [undefined, ['rate_limit_unavailable', 'rate_limit_unavailable']],
    ['allow', [undefined, undefined]],
    ['local', [undefined, 'rate_limited']],
  ])('when Redis hangs, onStoreError %s gives %j and one warning', async (onStoreError, codes) => {
    const warn = vi
      .spyOn(console, 'warn')
      .mockImplementation(() => {})
      .mockClear();
    const storeClient = new Redis(redis.url);
    await storeClient.call('client', 'pause', '60000', 'write');
    const guards = limitedBy({
      store: new RateLimiterRedis({ storeClient, points: 1, duration: 60 }),
      storeTimeoutMs: 20,
      onStoreError,
    });
    expect([(await guards.inspect('Hi')).code, (await guards.inspect('Hi')).code]).toEqual(codes);
    expect(warn).toHaveBeenCalledOnce();
    storeClient.disconnect();
  });
});
