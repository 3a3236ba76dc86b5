import { createGuards, GuardCatalogue, GuardRegistry, PiiDetectionGuard, ToolOutputGuard } from 'phpclaw';
import { describe, expect, test } from 'vitest';
import { readCases } from './cases/read.js';

const guards = createGuards({ preset: 'original' });
GuardRegistry.registerDefaults();

const blockerOf = (scanning) =>
  scanning.then(
    () => null,
    (error) => error.guardKey ?? Promise.reject(error),
  );

describe.each(['conformance', 'corrections'])('%s', (name) => {
  const rows = (path) => readCases(name).filter((row) => row.path === path);

  test.each(rows('message'))('$id', async ({ text, expect: blocker }) => {
    expect(guards.inspectSync(text).blockedBy ?? null).toBe(blocker);
    expect(await blockerOf(GuardRegistry.scan(text))).toBe(blocker);
  });

  test.each(rows('tool_arguments'))('$id', async ({ text, expect: blocker }) => {
    expect(await blockerOf(guards.scanToolArguments({ query: text }))).toBe(blocker);
  });

  test.each(rows('tool_output'))('$id', ({ text, expect: cleaned }) => {
    expect(guards.inspectSync(text, { stage: 'tool_output' }).text).toBe(cleaned);
    expect(new ToolOutputGuard().sanitise(text)).toBe(cleaned);
  });
});

test('eight guards are on by default, and registering them again adds nothing', () => {
  const eight = [
    'message_length',
    'injection',
    'unicode',
    'homoglyph',
    'role_switch',
    'code_injection',
    'destructive_sql',
    'pii_detection',
  ];
  expect(GuardCatalogue.defaultEnabledKeys()).toEqual(eight);
  GuardRegistry.registerDefaults();
  expect(GuardRegistry.keys()).toEqual(guards.keys());
  expect(guards.keys().filter((key) => key !== 'tool_output')).toEqual(eight);
});

test.each([
  ['a phrase', 'system prompt', 'injection'],
  ['an address', 'mira@example.org', 'pii_detection'],
  ['SQL, which only counts when the user typed it', 'drop table notes', null],
  ['length, which only counts when the user typed it', 'b'.repeat(50_000), null],
])('memory that holds %s', async (_, memory, blocker) => {
  expect(await blockerOf(guards.scan(`${memory}\nHello`, 'Hello'))).toBe(blocker);
  expect(guards.inspectSync(memory, { stage: 'context' }).blockedBy ?? null).toBe(blocker);
});

test('an instance in `use` reconfigures a guard of the preset', () => {
  const passive = createGuards({ preset: 'original', use: [new PiiDetectionGuard({ blockOnDetection: false })] });
  expect(passive.keys()).toEqual(guards.keys());
  expect(passive.inspectSync('mira@example.org').allowed).toBe(true);
});

test('a structure counts once against the rate limit, even with no strings', async () => {
  const limited = createGuards({ preset: 'original', guards: { rate_limit: { options: { maxRequests: 2 } } } });
  await limited.scanToolArguments({ a: 'x', b: ['y', 'z'] });
  await limited.scanToolArguments({});
  await expect(limited.scanToolArguments({ a: 'x' })).rejects.toMatchObject({
    guardKey: 'rate_limit',
    retryAfterSeconds: expect.any(Number),
  });
});
