import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { GuardCatalogue, GuardRegistry } from '@phpclaw/core';
import { discoverGuards } from '@phpclaw/core/node';
import { afterEach, beforeEach, expect, test } from 'vitest';
import * as withoutNode from '../without-node.js';

const GUARD = 'export class WordGuard { scan() {} }';
const WRONG = 'throw new Error("the wrong file")';
let cwd;

function write(path, content) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), typeof content === 'string' ? content : JSON.stringify(content));
}

function install(name, guards, manifest = {}, files = { 'index.js': GUARD }) {
  write(`node_modules/${name}/package.json`, { name, type: 'module', phpclaw: guards && { guards }, ...manifest });
  for (const [file, content] of Object.entries(files)) write(`node_modules/${name}/${file}`, content);
}

const versions = (...names) => Object.fromEntries(names.map((name) => [name, '1']));
const dependOn = (...names) => write('package.json', { dependencies: versions(...names) });
const boot = () => GuardCatalogue.boot({ cwd });
const skip = (name, reason) => ({ package: name, reason: expect.stringMatching(reason) });

beforeEach(() => {
  delete globalThis[Symbol.for('phpclaw.catalogue')];
  cwd = mkdtempSync(join(tmpdir(), 'phpclaw-discovery-'));
  dependOn('plugin');
});
afterEach(() => rmSync(cwd, { recursive: true }));

test('boot catalogues once and activates nothing', async () => {
  install('plugin', [{ class: 'WordGuard', enabled_by_default: true }]);
  expect((await discoverGuards({ cwd })).guards).toHaveLength(1);
  expect(GuardCatalogue.keys()).toEqual([]);

  expect(await boot()).toEqual({ added: ['word'], skipped: [] });
  expect(await boot()).toEqual({ added: [], skipped: [] });
  const [entry] = GuardCatalogue.entries();
  expect(entry).toMatchObject({ package: 'plugin', priority: 50, enabledByDefault: true });
  expect(GuardRegistry.has(entry.class)).toBe(false);
});

test.each([
  ['main without an extension', { main: 'lib/a' }, undefined, { 'lib/a.js': GUARD }],
  ['import-only exports', { exports: { import: './a.js' } }, undefined, { 'a.js': GUARD }],
  [
    'a dual package',
    { exports: { '.': { require: './a.cjs', node: { import: './a.js' } } } },
    undefined,
    { 'a.js': GUARD, 'a.cjs': WRONG },
  ],
  ['a list of targets', { exports: [{ browser: './b.js' }, './a.js'] }, undefined, { 'a.js': GUARD }],
  ['top-level await', {}, undefined, { 'index.js': `await 0; ${GUARD}` }],
  ['a subpath', { exports: { './guards': './a.js' } }, './guards', { 'a.js': GUARD }],
  ['a subpath pattern', { exports: { './*': './*.cjs', './g/*': './lib/*.js' } }, 'g/a', { 'lib/a.js': GUARD }],
  ['a file without exports', {}, 'lib/a', { 'lib/a.js': GUARD }],
  [
    'CommonJS',
    { type: 'commonjs' },
    undefined,
    { 'index.js': 'Object.assign(module.exports, { WordGuard: class { scan() {} } })' },
  ],
])('loads %s', async (_, manifest, module, files) => {
  install('plugin', [{ class: 'WordGuard', module }], manifest, files);
  expect(await boot()).toEqual({ added: ['word'], skipped: [] });
});

test.each([
  [null, /needs "class"/],
  [{ class: 'Missing' }, /no export "Missing"/],
  [{ class: 'toString' }, /no export "toString"/],
  [{ class: 'value' }, /must be a class/],
  [{ class: 'Empty' }, /not a guard/],
  [{ class: 'WordGuard', priority: 'high' }, /must be a number/],
  [{ class: 'WordGuard', key: 'injection' }, /reserved/],
  [{ class: 'WordGuard', key: 'word' }, /taken/],
  [{ class: 'WordGuard', module: 'absent' }, /missing/],
  [{ class: 'WordGuard', module: '../other' }, /inside the package/],
  [{ class: 'WordGuard', module: 'throws.js' }, /failed to load.*the wrong file/],
])('skips %j and keeps the entries around it', async (bad, reason) => {
  install(
    'plugin',
    [{ class: 'WordGuard' }, bad, { class: 'WordGuard', key: 'last' }],
    {},
    { 'index.js': `${GUARD}; export class Empty {}; export const value = 1;`, 'throws.js': WRONG },
  );
  expect(await boot()).toEqual({ added: ['word', 'last'], skipped: [skip('plugin', reason)] });
});

test.each([true, { guards: {} }, { gaurds: [] }])('reports the field %j', async (phpclaw) => {
  install('plugin', undefined, { phpclaw });
  expect((await boot()).skipped).toEqual([skip('plugin', /must hold a list/)]);
});

test('reports a missing or unreadable dependency, unless it is optional', async () => {
  write('package.json', { dependencies: versions('absent', 'corrupt'), optionalDependencies: versions('optional') });
  write('node_modules/corrupt/package.json', '{');
  expect((await boot()).skipped).toEqual([skip('absent', /not installed/), skip('corrupt', /not valid JSON/)]);
});

test('a package is known by its dependency name, not by the name it claims', async () => {
  install('plugin', [{ class: 'WordGuard', key: 'pii_detection' }], { name: '@phpclaw/guards-pii' });
  expect(await boot()).toEqual({ added: [], skipped: [skip('plugin', /reserved/)] });
});

test('a key registered in code stays with its guard', async () => {
  GuardCatalogue.register({
    key: 'word',
    class: class Own {
      scan() {}
    },
  });
  install('plugin', [{ class: 'WordGuard' }]);
  expect(await boot()).toEqual({ added: [], skipped: [skip('plugin', /taken by Own/)] });
});

test('follows only packages that have the field, through cycles, and imports no other', async () => {
  const trace = join(cwd, 'imported');
  dependOn('plugin', 'plain');
  install('plugin', [], { dependencies: versions('inner'), devDependencies: versions('unrelated') });
  install('inner', [{ class: 'WordGuard' }], { dependencies: versions('plugin') });
  install(
    'plain',
    undefined,
    { dependencies: versions('unrelated') },
    { 'index.js': `import fs from 'node:fs'; fs.writeFileSync(${JSON.stringify(trace)}, '');` },
  );
  install('unrelated', [{ class: 'WordGuard', key: 'unrelated' }]);
  expect(await boot()).toEqual({ added: ['word'], skipped: [] });
  expect(existsSync(trace)).toBe(false);
});

test('starts from a subfolder, and reads a package.json with a BOM', async () => {
  write('package.json', `\uFEFF${JSON.stringify({ devDependencies: versions('plugin') })}\r\n`);
  write('dist/package.json', { type: 'module' });
  install('plugin', [{ class: 'WordGuard' }]);
  expect((await GuardCatalogue.boot({ cwd: join(cwd, 'dist') })).added).toEqual(['word']);
});

test('boot needs an application', async () => {
  rmSync(join(cwd, 'package.json'));
  await expect(boot()).rejects.toThrow(/no package\.json/);
  await expect(GuardCatalogue.boot({ cwd: join(cwd, 'absent') })).rejects.toThrow(/does not exist/);
});

test('without Node, the error points to the discover command', async () => {
  await expect(withoutNode.discoverGuards()).rejects.toThrow('phpclaw discover --write');
});
