import { GuardException, MatchingGuard } from '@phpclaw/core';
import { checkGuard, checkPackage } from '@phpclaw/testing';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

class Good extends MatchingGuard {
  find(text) {
    return [...text.matchAll(/badword/gi)].map(({ index }) => ({ rule: 'word', start: index, end: index + 7 }));
  }
  pending(text) {
    return Math.max(0, text.length - 6);
  }
  reason() {
    return 'No.';
  }
}

const SAMPLES = { blocks: ['there is a badword in this sentence'], allows: ['hello'] };
const fail = (error) => {
  throw error;
};

test('a guard that keeps the contract passes', () =>
  expect(checkGuard(() => new Good(), SAMPLES)).resolves.toBeUndefined());

test.each([
  ['it was allowed', () => ({ scan() {} })],
  ['not a GuardException', () => ({ scan: () => fail(new Error('x')) })],
  ['repeats the scanned text', () => ({ scan: (text) => text.includes('bad') && fail(new GuardException(text)) })],
  ['gave the offsets', () => ({ find: () => [{ rule: 'r', start: 0, end: 1e6 }] })],
  ['not UTF-16 offsets', () => ({ find: (text) => new Good().find(text.toLowerCase()) })],
  ['find() finds nothing', () => ({ scan: (text) => new Good().scan(text), find: () => [] })],
  ['lets go too early', () => ({ pending: (text) => text.length })],
  [
    'earlier calls change',
    (pattern = /badword/g) => ({ scan: (text) => pattern.test(text) && fail(new GuardException('No.')) }),
  ],
])('reports: %s', (message, flaw) =>
  expect(checkGuard(() => Object.assign(new Good(), flaw()), SAMPLES)).rejects.toThrow(message),
);

test('a package without the field is reported', () =>
  expect(checkPackage(join(import.meta.dirname, '..'))).rejects.toThrow('declares no guard'));

test('gives the guard its context', async () => {
  const scan = (text, { words }) => {
    if (words.includes(text)) throw new GuardException('Listed.');
  };
  await expect(
    checkGuard(() => ({ scan }), { blocks: ['bad'], allows: ['good'], context: { words: ['bad'] } }),
  ).resolves.toBeUndefined();
});

test.each([
  [true, 'ConfigError', 'Needs a key.'],
  [false, 'TypeError', 'Needs a key.'],
  [false, 'ConfigError', undefined],
])('a guard with enabledByDefault %s that throws a %s without options', async (enabledByDefault, error, message) => {
  const folder = mkdtempSync(join(tmpdir(), 'phpclaw-plugin-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const phpclaw = { guards: [{ class: 'Keyed', key: 'keyed', enabledByDefault }] };
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'keyed', type: 'module', main: 'a.js', phpclaw }));
  writeFileSync(
    join(folder, 'a.js'),
    `import { ConfigError } from '${new URL('../../core/dist/index.js', import.meta.url)}';
    export class Keyed { constructor() { throw new ${error}('Needs a key.'); } scan() {} }`,
  );
  const checked = checkPackage(folder);
  await (message ? expect(checked).rejects.toThrow(message) : expect(checked).resolves.toEqual(['keyed']));
});
