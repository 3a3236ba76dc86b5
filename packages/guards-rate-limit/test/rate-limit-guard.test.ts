import { RateLimitGuard } from '@phpclaw/guards-rate-limit';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.useRealTimers());

function refusal(guard, context = {}) {
  try {
    return guard.scan('', context);
  } catch (error) {
    return error;
  }
}

test('blocks past the limit until the window ends, and says for how long', () => {
  vi.useFakeTimers();
  const guard = new RateLimitGuard({ maxRequests: 2, windowSeconds: 10 });
  const emit = vi.fn();
  expect([refusal(guard), refusal(guard)]).toEqual([undefined, undefined]);
  vi.advanceTimersByTime(3500);
  expect(refusal(guard, { emit })).toMatchObject({
    message: 'Rate limit exceeded: maximum 2 requests per 10 seconds.',
    code: 'rate_limited',
    retryAfterSeconds: 7,
  });
  expect(emit).toHaveBeenCalledWith('guard.rate_limit_exceeded', {
    caller_id: 'cli',
    count: 3,
    max_requests: 2,
    window_seconds: 10,
  });
  vi.advanceTimersByTime(6500);
  expect(refusal(guard)).toBeUndefined();
});

test('counts each caller apart, by the resolver first', () => {
  const guard = new RateLimitGuard({ maxRequests: 1, callerIdResolver: ({ user }) => user });
  const long = 'x'.repeat(500);
  const contexts = [
    { callerId: 'a' },
    { callerId: 'a', user: 'b' },
    { callerId: `${long}1` },
    { callerId: `${long}2` },
  ];
  expect(contexts.filter((context) => refusal(guard, context))).toEqual([]);
  expect(contexts.filter((context) => refusal(guard, context))).toEqual(contexts);
  expect(refusal(guard, { user: 7 })).toBeInstanceOf(TypeError);
});

test('under a million callers it forgets the idle ones, and not one who keeps calling', () => {
  const guard = new RateLimitGuard({ maxRequests: 1, windowSeconds: 3600 });
  guard.scan('', { callerId: 'busy' });
  for (let index = 0; index < 1_000_000; index++) {
    guard.scan('', { callerId: `c${index}` });
    if (index % 40_000 === 0) expect(refusal(guard, { callerId: 'busy' })).toBeDefined();
  }
  expect(refusal(guard, { callerId: 'c899000' })).toBeUndefined();
  expect(refusal(guard, { callerId: 'c960000' })).toBeDefined();
});
