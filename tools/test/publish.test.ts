import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { runServer } from 'verdaccio';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { packages, readManifest, ROOT, withDependencies } from '../workspace.mjs';
import { copyRepository, run, writeFiles } from './install-app.js';

const REPOSITORY = 'https://git.example.org/shop/phpclaw';

const cli = join(ROOT, 'packages/phpclaw/dist/cli.js');
const directory = realpathSync(mkdtempSync(join(tmpdir(), 'phpclaw-publish-')));
const clone = join(directory, 'clone');
let registry, flags;

const npm = (cwd, ...args) => run(cwd, 'npm', ...args, ...flags);
// Provenance needs the identity of a CI service.
const release = () => run(clone, process.execPath, 'tools/publish.mjs', '--provenance=false', ...flags);

function newApplication() {
  const app = mkdtempSync(join(directory, 'app-'));
  writeFiles(app, { 'package.json': { name: 'app' } });
  return app;
}

async function startRegistry() {
  const server = await runServer({
    storage: join(directory, 'storage'),
    configPath: join(directory, 'config.yaml'),
    self_path: directory,
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
    max_body_size: '300mb',
  });
  registry = server.listen(0, '127.0.0.1');
  await once(registry, 'listening');
  const address = `//127.0.0.1:${registry.address().port}/`;
  writeFileSync(join(directory, 'npmrc'), `${address}:_authToken=unused\n`);
  flags = [
    `--registry=http:${address}`,
    `--userconfig=${join(directory, 'npmrc')}`,
    `--cache=${join(directory, 'cache')}`,
    '--no-audit',
    '--no-fund',
    '--no-update-notifier',
  ];
}

/** The registry has no uplink, so the compiler and what `phpclaw` depends on come from this workspace. */
async function publishLibraries() {
  const libraries = new Map([['typescript', ROOT]]);
  for (const { folder, manifest } of withDependencies(['phpclaw']).map((name) => packages.get(name))) {
    for (const name of Object.keys(manifest.dependencies ?? {})) if (!packages.has(name)) libraries.set(name, folder);
  }
  for (const [name, user] of libraries) {
    const copy = join(directory, 'libraries', name);
    const filter = (path) => !path.endsWith('.bin');
    cpSync(join(user, 'node_modules', name), copy, { recursive: true, dereference: true, filter });
    // npm runs "prepare" for a folder, whatever --ignore-scripts says, and `publishConfig` may name another registry.
    writeFiles(copy, { 'package.json': { ...readManifest(copy), scripts: {}, publishConfig: {} } });
    await npm(directory, 'publish', copy, '--ignore-scripts');
  }
}

beforeAll(async () => {
  vi.stubEnv('GITHUB_REPOSITORY', '');
  await startRegistry();
  await publishLibraries();

  await copyRepository(clone);
  for (const { folder } of packages.values())
    cpSync(join(folder, 'dist'), join(clone, 'packages', basename(folder), 'dist'), { recursive: true });
  for (const file of readdirSync(join(clone, '.changeset'))) rmSync(join(clone, '.changeset', file));
  writeFiles(clone, { 'package.json': { ...readManifest(clone), repository: REPOSITORY } });
  await release();
});
afterAll(() => {
  registry?.close().closeAllConnections();
  rmSync(directory, { recursive: true });
});

test.each([...packages.keys()])('%s is published with its repository, and with ranges that npm knows', async (name) => {
  const { folder, manifest } = packages.get(name);
  const { versions } = await (await fetch(`http://127.0.0.1:${registry.address().port}/${name}`)).json();
  expect(versions[manifest.version]).toMatchObject({
    repository: { url: `git+${REPOSITORY}.git`, directory: `packages/${basename(folder)}` },
    keywords: manifest.keywords,
  });
  expect(JSON.stringify(versions)).not.toContain('workspace:');
});

test('phpclaw and another package are installed by name, and run', async () => {
  const app = newApplication();
  await npm(app, 'install', 'phpclaw', '@phpclaw/cloud');
  const program = `import { createGuards } from 'phpclaw';
    import { CloudHttp } from '@phpclaw/cloud';
    console.log(typeof CloudHttp, (await createGuards().inspect('I am mira@example.org')).text);`;
  expect((await run(app, process.execPath, '--input-type=module', '--eval', program)).stdout).toBe(
    'function I am <EMAIL_1>\n',
  );
  const { version } = packages.get('phpclaw').manifest;
  expect((await run(app, 'node_modules/.bin/phpclaw', '--version')).stdout).toBe(`${version}\n`);
  expect(readFileSync(join(app, 'node_modules/phpclaw/CHANGELOG.md'), 'utf8')).toContain(`## ${version}`);
});

test('a release that is run again passes over what is published', async () => {
  expect((await release()).stdout.match(/is already published/g)).toHaveLength(packages.size);
});

test('a generated guard builds, tests, is published, and blocks in an application with only core and one of ours', async () => {
  await run(directory, process.execPath, cli, 'create-guard', '@shop/guard-profanity');
  await npm(join(directory, 'guard-profanity'), 'install');
  expect((await npm(join(directory, 'guard-profanity'), 'publish')).stdout).toMatch(/pass 2/);

  const app = newApplication();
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
});
