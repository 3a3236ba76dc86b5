import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runServer } from 'verdaccio';
import { expect, onTestFinished, test } from 'vitest';
import { packWorkspace, run } from './install-app.js';

const root = join(import.meta.dirname, '../..');
const cli = join(root, 'packages/phpclaw/dist/cli.js');

test(
  'a generated guard builds, tests, is published, and blocks in an application with only core and one of ours',
  { timeout: 300_000 },
  async () => {
    const { directory, remove } = await packWorkspace();
    onTestFinished(remove);
    const anyone = { access: '$all', publish: '$all' };
    const config = {
      storage: join(directory, 'storage'),
      configPath: join(directory, 'config.yaml'),
      self_path: directory,
      uplinks: {},
      packages: { '**': anyone },
      web: { enable: false },
      log: { type: 'stdout', level: 'fatal' },
      max_body_size: '50mb',
    };
    const registry = (await runServer(config)).listen(0, '127.0.0.1');
    onTestFinished(() => registry.close().closeAllConnections());
    await once(registry, 'listening');
    const address = `//127.0.0.1:${registry.address().port}/`;
    writeFileSync(join(directory, 'npmrc'), `${address}:_authToken=unused\n`);
    const flags = [
      `--registry=http:${address}`,
      `--userconfig=${join(directory, 'npmrc')}`,
      `--cache=${join(directory, 'cache')}`,
      '--no-audit',
      '--no-fund',
      '--no-update-notifier',
    ];
    const npm = (cwd, ...args) => run(cwd, 'npm', ...args, ...flags);

    const wanted = readdirSync(directory).filter((name) =>
      /^phpclaw-(?:core|normalize|testing|guards-injection|guards-pii)-/.test(name),
    );
    // The registry has no uplink, so the compiler and core's dependencies come from this workspace.
    const libraries = ['typescript', '@noble/hashes', 'lru-cache'].map((name) => {
      const copy = join(directory, name);
      const filter = (path) => !path.endsWith('.bin');
      cpSync(join(root, 'node_modules', name), copy, { recursive: true, dereference: true, filter });
      // npm runs "prepare" for a folder, whatever --ignore-scripts says.
      const manifest = JSON.parse(readFileSync(join(copy, 'package.json'), 'utf8'));
      writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
      return copy;
    });
    await Promise.all(
      [...wanted.map((name) => join(directory, name)), ...libraries].map((path) =>
        npm(directory, 'publish', path, '--ignore-scripts'),
      ),
    );

    await run(directory, process.execPath, cli, 'create-guard', '@shop/guard-profanity');
    await npm(join(directory, 'guard-profanity'), 'install');
    expect((await npm(join(directory, 'guard-profanity'), 'publish')).stdout).toMatch(/pass 2/);

    const app = join(directory, 'app');
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{"name":"app"}');
    await npm(app, 'install', '@phpclaw/core', '@phpclaw/guards-injection', '@shop/guard-profanity');
    const program = `import { GuardCatalogue, GuardRegistry } from '@phpclaw/core';
    await GuardCatalogue.boot();
    GuardCatalogue.activateEnabled(['injection', 'profanity']);
    console.log(['a badword', 'jailbreak', 'Hi'].map((text) => GuardRegistry.inspectSync(text).blockedBy).join());`;
    expect((await run(app, process.execPath, '--input-type=module', '--eval', program)).stdout).toBe(
      'profanity,injection,\n',
    );
    expect(readdirSync(join(app, 'node_modules/@phpclaw'))).toEqual(['core', 'guards-injection', 'normalize']);

    for (const [name, message] of [
      ['@shop/guard-profanity', 'not empty'],
      ['secrets', 'reserved'],
      ['../up', 'npm package name'],
    ]) {
      await expect(run(directory, process.execPath, cli, 'create-guard', name)).rejects.toMatchObject({
        code: 2,
        stderr: expect.stringContaining(message),
      });
    }
  },
);
