import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packWorkspace, run } from './install-app.js';

const esbuild = createRequire(createRequire(import.meta.url).resolve('tsup'))('esbuild');

const WORD_GUARD = `import { GuardException } from '@phpclaw/core';
export class WordGuard { scan(text) { if (text.includes('darn')) throw new GuardException('Mind your language.'); } }`;

const plugin = (name, key, source = WORD_GUARD, manifest = {}) => ({
  'package.json': {
    name,
    version: '1.0.0',
    type: 'module',
    main: 'index.js',
    peerDependencies: { '@phpclaw/core': '*' },
    phpclaw: { guards: [{ class: 'WordGuard', key }] },
    ...manifest,
  },
  'index.js': source,
});

const PLUGINS = ['good', 'broken', 'usurper', 'latecomer', 'hidden', 'collection'].map((name) => `fixture-${name}`);

const BOOT = `import { GuardCatalogue, GuardRegistry } from 'phpclaw';
const result = await GuardCatalogue.boot();
GuardCatalogue.activateEnabled(['good']);
console.log(JSON.stringify({ ...result, blockedBy: await GuardRegistry.scan('darn').catch((error) => error.guardKey) }));`;

const STATIC = `import './generated/guards.js';
import { GuardCatalogue, GuardRegistry } from 'phpclaw';
GuardCatalogue.activateEnabled(['nested']);
console.log(JSON.stringify({
  keys: GuardCatalogue.keys(),
  blockedBy: await GuardRegistry.scan('darn').catch((error) => error.guardKey),
  boot: await GuardCatalogue.boot().catch((error) => error.message),
}));`;

const MINIMAL = `import { GuardCatalogue, GuardRegistry } from '@phpclaw/core';
const result = await GuardCatalogue.boot();
GuardCatalogue.activateDefaults();
await GuardRegistry.scan('Hello');
console.log(JSON.stringify({ ...result, blockedBy: await GuardRegistry.scan('a'.repeat(1e6)).catch((error) => error.guardKey) }));`;

const CONSOLE = `import { startConsole } from '@phpclaw/console';
const { url, close } = await startConsole({ port: 0 });
const event = { method: 'POST', headers: { Authorization: 'Bearer ' + process.argv[2] }, body: '{"event":"order.paid"}' };
const responses = [await fetch(url + '/login'), await fetch(url + '/assets/console.css'), await fetch(url + '/v1/runs', event)];
console.log(JSON.stringify(responses.map(({ status }) => status)));
await close();`;

const node = async (app, ...args) => JSON.parse((await run(app, process.execPath, ...args)).stdout);
let workspace;

beforeAll(async () => {
  workspace = await packWorkspace();
  await workspace.addPackages(
    plugin('fixture-good', 'good'),
    plugin('fixture-broken', 'broken', 'throw new Error("no licence file")'),
    plugin('fixture-usurper', 'injection'),
    plugin('fixture-latecomer', 'good'),
    plugin('fixture-hidden', 'hidden', WORD_GUARD, { exports: { import: './index.js' } }),
    plugin('fixture-nested', 'nested'),
    plugin('fixture-collection', '', '', { phpclaw: { guards: [] }, dependencies: { 'fixture-nested': '1.0.0' } }),
  );
});
afterAll(() => workspace?.remove());

test('the console runs from its tarball, with its page and its embedded database', async () => {
  const app = await workspace.installApp('npm', ['@phpclaw/console'], { 'main.js': CONSOLE });
  const command = join(app, 'node_modules/.bin/phpclaw-console');
  const { stdout: key } = await run(app, command, 'key', 'create', 'shop');
  expect(await node(app, 'main.js', key.trim())).toEqual([200, 200, 200]);
  expect(JSON.parse((await run(app, command, 'export')).stdout)).toEqual({ event: 'order.paid', project: 'shop' });
});

describe.each(['npm', 'pnpm'])('installed with %s', (manager) => {
  const CLI = 'node_modules/phpclaw/dist/cli.js';
  let app;

  beforeAll(async () => {
    app = await workspace.installApp(manager, ['phpclaw', ...PLUGINS], { 'boot.js': BOOT, 'static.js': STATIC });
  });

  test('boot adds the sound plugins and explains the others', async () => {
    expect(await node(app, 'boot.js')).toEqual({
      added: ['good', 'hidden', 'nested'],
      skipped: [
        { package: 'fixture-broken', reason: expect.stringContaining('no licence file') },
        { package: 'fixture-latecomer', reason: expect.stringContaining('taken by WordGuard of fixture-good') },
        { package: 'fixture-usurper', reason: expect.stringContaining('reserved') },
      ],
      blockedBy: 'good',
    });
  });

  test('the written catalogue bundles for a browser and holds what list shows', async () => {
    await run(app, process.execPath, CLI, 'discover', '--load', '--write', 'generated/guards.js');
    await esbuild.build({
      entryPoints: [join(app, 'static.js')],
      outfile: join(app, 'bundle.js'),
      bundle: true,
      minify: true,
      format: 'esm',
      platform: 'browser',
    });
    const { guards } = await node(app, CLI, 'list', '--load', '--json');
    expect(await node(app, 'bundle.js')).toEqual({
      keys: guards.map(({ key }) => key),
      blockedBy: 'nested',
      boot: expect.stringContaining('phpclaw discover --write'),
    });
  });

  test('core and one guard package are enough', async () => {
    const small = await workspace.installApp(manager, ['@phpclaw/core', '@phpclaw/guards-length'], {
      'main.js': MINIMAL,
    });
    expect(await node(small, 'main.js')).toEqual({
      added: ['message_length'],
      skipped: [],
      blockedBy: 'message_length',
    });
  });
});
