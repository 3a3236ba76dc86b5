import { describe, expect, test } from 'vitest';
import { judgeCommand } from '../src/index.js';
import { allRules } from '../src/rules/index.js';

function rulesFoundIn(example: string): string[] {
  const dialect = example.startsWith('PS> ') ? 'powershell' : 'posix';
  const { findings } = judgeCommand(example.replace(/^PS> /, ''), { cwd: '/home/dev/work/app', dialect });
  return findings.map(({ rule }) => rule);
}

describe.each(allRules())('$id', ({ id, hits, misses }) => {
  test('has examples of both kinds', () => {
    expect(Math.min(hits.length, misses.length)).toBeGreaterThan(0);
  });

  test.each(hits)('finds %j', (command) => {
    expect(rulesFoundIn(command)).toContain(id);
  });

  test.each(misses)('lets %j through', (command) => {
    expect(rulesFoundIn(command)).toEqual([]);
  });
});

test('no two rules share a name', () => {
  expect(new Set(allRules().map(({ id }) => id)).size).toBe(allRules().length);
});
