import { ConfigError, GuardChain, GuardException, HookRegistry } from '@phpclaw/core';
import { RateLimitGuard } from '@phpclaw/guards-rate-limit';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.useRealTimers());

function refusal(guard: RateLimitGuard, callerId?: string) {
  try {
    guard.scan('hi', { callerId });
    return undefined;
  } catch (error) {
    if (error instanceof GuardException) return error;
    throw error;
  }
}
const allowed = (guard: RateLimitGuard, ids: (string | undefined)[]) => ids.map((id) => !refusal(guard, id));

test('allows 60 requests a minute, then says when to retry', () => {
  vi.useFakeTimers();
  const guard = new RateLimitGuard();
  expect(allowed(guard, Array(60).fill('a'))).not.toContain(false);
  vi.advanceTimersByTime(20_500);
  expect(refusal(guard, 'a')).toMatchObject({
    message: 'Rate limit exceeded: maximum 60 requests per 60 seconds.',
    code: 'rate_limited',
    retryAfterSeconds: 40,
  });
  vi.advanceTimersByTime(39_499);
  expect(refusal(guard, 'a')?.retryAfterSeconds).toBe(1);
  vi.advanceTimersByTime(1);
  expect(refusal(guard, 'a')).toBeUndefined();
  expect(vi.getTimerCount()).toBe(0);
});

test('a clock set back does not lengthen the window', () => {
  vi.useFakeTimers();
  const guard = new RateLimitGuard({ maxRequests: 1 });
  guard.scan('hi');
  vi.setSystemTime(Date.now() - 3_600_000);
  expect(refusal(guard)?.retryAfterSeconds).toBe(60);
});

test('counts per instance and caller, who is "cli" when unnamed', () => {
  for (const guard of [new RateLimitGuard({ maxRequests: 1 }), new RateLimitGuard({ maxRequests: 1 })]) {
    expect(allowed(guard, ['a', 'b', 'a', undefined, 'cli'])).toEqual([true, true, false, true, false]);
  }
});

test('the resolver names the caller', () => {
  const guard = new RateLimitGuard({ maxRequests: 1, callerIdResolver: ({ callerId }) => callerId!.charAt(0) });
  expect(allowed(guard, ['a1', 'a2', 'b1'])).toEqual([true, false, true]);
});

test.each([undefined, null, 7, Promise.resolve('a')])('a resolver that returns %s is an error', (value) => {
  expect(() => new RateLimitGuard({ callerIdResolver: () => value as never }).scan('hi')).toThrow(/Return a string/);
});

test('each refusal counts and fires an event, through emit when given', () => {
  const guard = new RateLimitGuard({ maxRequests: 1 });
  const [listener, emit] = [vi.fn(), vi.fn()];
  const off = HookRegistry.on('guard.rate_limit_exceeded', listener);
  allowed(guard, ['a', 'a']);
  expect(() => guard.scan('hi', { callerId: 'a', emit })).toThrow(GuardException);
  off();
  expect(listener).toHaveBeenCalledOnce();
  expect(emit.mock.calls).toEqual([
    ['guard.rate_limit_exceeded', { caller_id: 'a', count: 3, max_requests: 1, window_seconds: 60 }],
  ]);
});

test('a structure counts as one request', async () => {
  const chain = new GuardChain().register(new RateLimitGuard({ maxRequests: 1 }));
  expect((await chain.inspectValue(['a', 'b'])).allowed).toBe(true);
  expect((await chain.inspectValue(['a', 'b'])).allowed).toBe(false);
});

test('a million callers push out the oldest, but not one who is over the limit', () => {
  const guard = new RateLimitGuard({ maxRequests: 1, windowSeconds: 3600 });
  allowed(guard, ['limited', 'limited', 'quiet']);
  for (let caller = 0; caller < 1_000_000; caller++) guard.scan('hi', { callerId: `c${caller}` });
  expect(allowed(guard, ['limited', 'quiet', 'c999999'])).toEqual([false, true, false]);
});

test('when all are over the limit the oldest goes, and the rest still expire', () => {
  vi.useFakeTimers();
  const guard = new RateLimitGuard({ maxRequests: 1, maxCallers: 2 });
  allowed(guard, ['a', 'a', 'b', 'b']);
  expect(allowed(guard, ['c', 'a', 'b'])).toEqual([true, true, false]);
  vi.advanceTimersByTime(60_000);
  expect(refusal(guard, 'b')).toBeUndefined();
});

test('long ids stay distinct', () => {
  const ids = ['a', '\uD800', '\uD801', 'a'].map((last) => 'x'.repeat(20_000) + last);
  expect(allowed(new RateLimitGuard({ maxRequests: 1 }), ids)).toEqual([true, true, true, false]);
});

test.each([{ maxRequests: 0 }, { windowSeconds: -1 }, { maxCallers: 1e9 }, { max: 1 }])('rejects %j', (options) => {
  expect(() => new RateLimitGuard(options as never)).toThrow(ConfigError);
});
