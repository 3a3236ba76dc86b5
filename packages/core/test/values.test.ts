import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chainOf, finder, ProfanityGuard } from './fixtures.js';

const redacting = chainOf(finder(/bad/g), { input: 'redact' });

describe('inspectValue', () => {
  test('gives a cleaned copy and the path of each finding', async () => {
    const value = { rows: [{ note: 'a bad note', count: 4, none: null }], when: new Date(0), bytes: new Uint8Array(2) };
    const verdict = await redacting.inspectValue(value);
    expect(verdict.value).toEqual({ ...value, rows: [{ note: 'a [REDACTED] note', count: 4, none: null }] });
    expect(verdict.findings).toMatchObject([{ path: '/rows/0/note', start: 2, end: 5 }]);
    expect(value.rows[0].note).toBe('a bad note');
  });

  test('gives back any JSON in which nothing is found', () =>
    fc.assert(
      fc.asyncProperty(fc.jsonValue(), async (value) => {
        const verdict = await chainOf({ scan() {} }).inspectValue(value);
        expect(JSON.stringify(verdict.value)).toBe(JSON.stringify(value));
      }),
    ));

  test('reaches into maps, sets, instances and toJSON', async () => {
    const value = [
      new Map([['k', 'bad']]),
      new Set(['bad']),
      new (class {
        text = 'bad';
      })(),
      { toJSON: () => 'bad' },
    ];
    const gone = '[REDACTED]';
    expect((await redacting.inspectValue(value)).value).toEqual([
      new Map([['k', gone]]),
      new Set([gone]),
      { text: gone },
      gone,
    ]);
  });

  test('cleans keys that are data, loses no value, and keeps them out of paths', async () => {
    const verdict = await chainOf(finder(/\w+@\w+/g), { input: 'redact' }).inspectValue({ 'a@x': 1, 'b@x': 2 });
    expect(verdict.value).toEqual({ '[REDACTED]': 1, '[REDACTED] 2': 2 });
    expect(verdict.findings.map(({ path }) => path)).toEqual(['/*', '/*']);
  });

  test('keeps __proto__ an ordinary key', async () => {
    const { value } = await redacting.inspectValue(JSON.parse('{"__proto__":{"x":"bad"}}'));
    expect(JSON.stringify(value)).toBe('{"__proto__":{"x":"[REDACTED]"}}');
  });
});

describe('limits', () => {
  const limits = { maxChars: 1000, maxDepth: 20, timeoutMs: 5 };
  const chain = chainOf(new ProfanityGuard(), {}, { limits });
  const nested = (depth, wrap = (inner) => [inner]) => (depth ? wrap(nested(depth - 1, wrap)) : 'x');
  const cycle = { list: [] };
  cycle.list.push(cycle);

  test.each([
    ['long strings', ['a'.repeat(600), 'a'.repeat(600)], 'text_too_long'],
    ['shared references that multiply', nested(19, (inner) => [inner, inner, inner]), 'text_too_long'],
    ['deep nesting', nested(21), 'too_deep'],
    ['a cycle', cycle, 'cycle'],
  ])('refuse %s', async (_, value, code) => {
    expect(await chain.inspectValue(value)).toMatchObject({ allowed: false, blockedBy: 'limits', code });
  });

  test('admit what is exactly at them', async () => {
    expect((await chain.inspectValue(nested(20))).allowed).toBe(true);
    expect(chain.inspectSync('a'.repeat(1000)).allowed).toBe(true);
    expect(chain.inspectSync('a'.repeat(1001)).code).toBe('text_too_long');
  });

  test('block when a guard does not answer', async () => {
    const hung = chainOf({ scan: () => new Promise(() => {}) }, {}, { limits });
    expect(await hung.inspect('hi')).toMatchObject({ allowed: false, code: 'guard_timeout' });
  });

  test('are reported, not enforced, in monitor mode', async () => {
    const verdict = await chainOf(new ProfanityGuard(), {}, { limits, mode: 'monitor' }).inspectValue(cycle);
    expect(verdict).toMatchObject({ allowed: true, findings: [{ guard: 'limits', rule: 'cycle', action: 'monitor' }] });
  });
});

test("keeps an error's name and message", async () => {
  const { value } = await redacting.inspectValue({ error: new RangeError('bad disk') });
  expect(value.error).toEqual({ name: 'RangeError', message: '[REDACTED] disk' });
});

test('reads a key that may be a token, and keeps it out of the path', async () => {
  const { value, findings } = await redacting.inspectValue({ AKIAbadAAAAAAAAAAAAA: 'bad' });
  expect(value).toEqual({ 'AKIA[REDACTED]AAAAAAAAAAAAA': '[REDACTED]' });
  expect(findings.map(({ path }) => path)).toEqual(['/*', '/*']);
});
