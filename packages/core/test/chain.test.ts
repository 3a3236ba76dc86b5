import { ConfigError, GuardChain, GuardException } from '@phpclaw/core';
import { describe, expect, test, vi } from 'vitest';
import { chainOf, finder, ProfanityGuard, recorder } from './fixtures.js';

describe('order', () => {
  test('lower priorities run first, equal ones as registered, and a block ends the scan', async () => {
    const ran = [];
    const named = (name) => ({ scan: () => void ran.push(name) });
    const chain = new GuardChain()
      .register(named('late'), 99)
      .register(new ProfanityGuard(), 20)
      .register(named('second'))
      .register(named('third'), 10)
      .register(named('first'), -1);
    await expect(chain.scan('badword')).rejects.toThrow(GuardException);
    expect(ran).toEqual(['first', 'second', 'third']);
  });

  test('synchronous guards have all run by the time scan returns its promise', () => {
    const seen = [];
    void new GuardChain().register(recorder(seen)).register(recorder(seen)).scan('hi');
    expect(seen).toEqual(['hi', 'hi']);
  });

  test('a second guard of a class is skipped with a warning, unless it replaces the first', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const chain = chainOf(new ProfanityGuard(), { output: 'block' }).register(finder(/x/g), 20);
    chain.register(new ProfanityGuard(), 30);
    expect(warn.mock.calls[0][0]).toContain('ProfanityGuard is already registered');
    expect(chain.keys()).toEqual(['profanity', 'finder']);
    chain.register(new ProfanityGuard(), 30, { replace: true });
    expect(chain.keys()).toEqual(['finder', 'profanity']);
    expect(chain.inspectSync('badword', { stage: 'output' }).allowed).toBe(false);
  });
});

describe('markers', () => {
  test('a raw-input guard sees what the user typed, and never context', async () => {
    const [raw, augmented] = [[], []];
    const chain = new GuardChain().register(recorder(raw, { rawInput: true })).register(recorder(augmented));
    await chain.scan('memory, typed', 'typed');
    await chain.inspect('retrieved', { stage: 'context' });
    expect([raw, augmented]).toEqual([['typed'], ['memory, typed', 'retrieved']]);
  });

  test('tool arguments skip prompt-only guards and keys, and reach once-per-request guards joined', async () => {
    const [promptOnly, each, once] = [[], [], []];
    await new GuardChain()
      .register(recorder(promptOnly, { promptOnly: true }))
      .register(recorder(each))
      .register(recorder(once, { oncePerRequest: true }))
      .scanToolArguments({ 'some key': 'a', deep: [{ n: 1, s: 'b' }] });
    expect([promptOnly, each, once]).toEqual([[], ['a', 'b'], ['a\nb']]);
  });
});

describe('a block', () => {
  test('names the guard and the span, and holds none of the text', async () => {
    const chain = chainOf(finder(/hunter2/g));
    const error = await chain.scan('say hunter2').catch((thrown) => thrown);
    const findings = [{ guard: 'finder', rule: 'word', start: 4, end: 11, action: 'block' }];
    expect(error).toMatchObject({ guardClass: 'FinderGuard', guardKey: 'finder', code: 'blocked', findings });
    expect(JSON.stringify(error) + error.stack).not.toContain('hunter2');
    const verdict = await chain.inspect('say hunter2');
    expect(verdict).toEqual({ allowed: false, blockedBy: 'finder', reason: 'Found word.', code: 'blocked', findings });
    expect(verdict.error).toBeInstanceOf(GuardException);
  });

  test('by a guard without find covers the whole text', () => {
    expect(chainOf(new ProfanityGuard()).inspectSync('a badword').findings).toMatchObject([{ start: 0, end: 9 }]);
  });

  test('is known across copies of core', async () => {
    vi.resetModules();
    const other = await import('@phpclaw/core');
    expect(other.GuardException).not.toBe(GuardException);
    expect(new other.GuardException('x')).toBeInstanceOf(GuardException);
    expect(new Error('x')).not.toBeInstanceOf(GuardException);
    expect(new GuardException('x')).not.toBeInstanceOf(class extends GuardException {});
  });
});

describe('faults stop the request', () => {
  const fault = new Error('broken');

  test.each([
    [
      'throws',
      () => {
        throw fault;
      },
    ],
    ['rejects', () => Promise.reject(fault)],
  ])('a guard that %s, even when monitoring', async (_, scan) => {
    await expect(chainOf({ scan }, {}, { mode: 'monitor' }).inspect('hi')).rejects.toBe(fault);
  });

  test.each([
    [-1, 1],
    [0, 3],
    [2, 1],
    [0.5, 1],
    [NaN, 1],
  ])('the offsets %d to %d', async (start, end) => {
    const guard = { scan() {}, find: () => [{ rule: 'r', start, end }] };
    await expect(chainOf(guard, { input: 'redact' }).inspect('hi')).rejects.toThrow(RangeError);
  });

  test.each([undefined, null, 4, {}])('the message %j', async (message) => {
    await expect(new GuardChain().inspect(message)).rejects.toThrow('Guards scan a string');
  });

  test('an unknown stage', async () => {
    await expect(new GuardChain().inspect('hi', { stage: 'ouput' })).rejects.toThrow('Did you mean "output"?');
  });

  test('an asynchronous guard in inspectSync', () => {
    const chain = chainOf({ scan: () => Promise.reject(fault) });
    expect(() => chain.inspectSync('hi')).toThrow(ConfigError);
  });

  test('an abort while a guard is waiting', async () => {
    const controller = new AbortController();
    const inspecting = chainOf({ scan: () => new Promise(() => {}) }).inspect('hi', { signal: controller.signal });
    controller.abort(fault);
    await expect(inspecting).rejects.toBe(fault);
  });
});
