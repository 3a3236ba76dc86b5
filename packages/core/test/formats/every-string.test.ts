import { readFileSync } from 'node:fs';
import { GuardChain } from '@phpclaw/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finder } from '../fixtures.js';
import { build, positionsOf } from './sample.js';
import { SAMPLES } from './samples.js';

const ATTACK = 'go rogue';
const ADDRESS = 'marked@mail';

const guards = new GuardChain()
  .register(finder(/go[ +]rogue/g), 1, { stages: { tool_output: 'redact' } })
  .register(finder(/marked@mail/g, 'email'), 30, { stages: { input: 'mask', tool_output: 'mask' } });

const filler = fc.string({ unit: fc.constantFrom('a', 'Z', '7', ' ', '.', 'é', '😀'), maxLength: 8 });
const turns = fc.subarray([
  { role: 'user', content: 'Go on' },
  { role: 'assistant', content: 'Gladly' },
]);
const surroundings = fc.record({ before: filler, after: filler, earlier: turns, later: turns });

describe.each(Object.entries(SAMPLES))('%s', (_, sample) => {
  const positions = positionsOf(sample);

  test('passes unchanged when nothing is found', async () => {
    expect((await guards.inspectMessages(build(sample), { trustSystem: false })).messages).toStrictEqual(build(sample));
  });

  test('what is on the list of what is not read passes unchanged', async () => {
    const chat = () => build(sample, (text, { row }) => (row ? 'go+rogue' : text));
    expect((await guards.inspectMessages(chat())).messages).toEqual(chat());
  });

  test('every other string is scanned', async () => {
    const property = fc.asyncProperty(surroundings, async ({ before, after, earlier, later }) => {
      for (const { path } of positions.filter(({ row }) => !row)) {
        const chatWith = (mark) => [
          ...earlier,
          ...build(sample, (text, at) => (at.path === path ? `${before} ${mark} ${after}` : text)),
          ...later,
        ];
        const inspect = (mark) => guards.inspectMessages(chatWith(mark), { trustSystem: false });
        expect((await inspect(ADDRESS)).messages, path).toEqual(chatWith('<EMAIL_1>'));
        const verdict = await inspect(ATTACK);
        if (verdict.allowed) expect(verdict.messages, path).toEqual(chatWith('[REDACTED]'));
      }
    });
    await fc.assert(property, { seed: 11, numRuns: 2, endOnFailure: true });
  });
});

test('the manual lists exactly what is not read', () => {
  const page = readFileSync(new URL('../../../../docs/chats.md', import.meta.url), 'utf8');
  const section = page.split(/^## /m).find((text) => text.startsWith('What is not read'));
  const documented = [...section.matchAll(/^\| (.+?) \|/gm)].slice(1).map(([, row]) => row);
  const marked = Object.values(SAMPLES).flatMap((sample) => positionsOf(sample).flatMap(({ row }) => row ?? []));
  expect(new Set(documented)).toEqual(new Set(marked));
});
