import { once } from 'node:events';
import { appendFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { readManifest, ROOT } from '../workspace.mjs';
import { commitAll, copyRepository, run, writeFiles } from './install-app.js';

const directory = realpathSync(mkdtempSync(join(tmpdir(), 'phpclaw-add-')));
const clone = join(directory, 'a clone');

// ONNX Runtime's install script downloads through this proxy, which lets nothing out.
let downloads = 0;
const proxy = createServer((socket) => {
  downloads++;
  socket.destroy();
});

const MASK = `import { createGuards, GuardCatalogue } from '@phpclaw/core';
await GuardCatalogue.boot();
const guards = Object.fromEntries(process.argv.slice(2).map((key) => [key, { stages: { input: 'mask' } }]));
console.log((await createGuards({ preset: 'none', guards }).inspect('I am Mira Okafor, at mira@example.org')).text);`;

const add = (app, ...names) => run(app, process.execPath, join(clone, 'tools/add.mjs'), ...names);
const masked = async (app, ...keys) => (await run(app, process.execPath, 'mask.mjs', ...keys)).stdout.trim();
const tarballsIn = (app) => readdirSync(join(app, 'vendor/phpclaw')).filter((file) => file.endsWith('.tgz'));

function newFolder(files) {
  const folder = mkdtempSync(join(directory, 'my app-'));
  writeFiles(folder, files);
  return folder;
}

const newApplication = (files = {}) =>
  newFolder({ 'package.json': { name: 'app' }, '.gitignore': 'node_modules\n*.tgz\n', 'mask.mjs': MASK, ...files });

/** What a colleague gets: only what git keeps, in another place, and the first application is gone. */
async function handOver(app) {
  await commitAll(app);
  const copy = join(newFolder({}), 'deeper');
  await run(directory, 'git', 'clone', app, copy);
  rmSync(app, { recursive: true });
  return copy;
}

beforeAll(async () => {
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  for (const scheme of ['HTTP', 'HTTPS'])
    vi.stubEnv(`GLOBAL_AGENT_${scheme}_PROXY`, `http://127.0.0.1:${proxy.address().port}`);
  vi.stubEnv('ONNXRUNTIME_NODE_INSTALL', undefined);
  vi.stubEnv('npm_config_audit', 'false');
  await commitAll(await copyRepository(clone));
});
afterAll(() => {
  proxy.close();
  rmSync(directory, { recursive: true });
});

test.each([
  ['a misspelt name', { 'package.json': {} }, 'expres', /no package "expres".* express, /],
  ['no application', {}, 'express', /no package\.json here/],
  ['a broken manifest', { 'package.json': '{' }, 'express', /is not valid JSON/],
  ['another package manager', { 'package.json': {}, 'yarn.lock': '' }, 'express', /uses yarn/],
])('%s is refused, and nothing is written', async (_, files, name, message) => {
  const folder = newFolder(files);
  await expect(add(folder, name)).rejects.toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files));
});

test('the clone is not taken for the application', async () => {
  await expect(add(clone, 'express')).rejects.toMatchObject({ stderr: expect.stringContaining('outside it') });
});

test('with npm, a second run adds and renews, and a colleague installs it all', async () => {
  const app = newApplication({ '.npmrc': 'fund=false' });
  await add(app, 'express', 'pii');
  expect(await masked(app, 'pii_detection')).toBe('I am Mira Okafor, at <EMAIL_1>');
  expect(existsSync(join(app, 'node_modules/express'))).toBe(true);
  expect(tarballsIn(app)).toHaveLength(4);

  appendFileSync(join(clone, 'packages/guards-pii/README.md'), 'A later commit.\n');
  await add(app, '@phpclaw/guards-neural');
  expect(readFileSync(join(app, 'node_modules/@phpclaw/guards-pii/README.md'), 'utf8')).toContain('A later commit.');
  expect(tarballsIn(app)).toHaveLength(6);
  expect(readFileSync(join(app, '.npmrc'), 'utf8')).toBe('fund=false\nonnxruntime-node-install=skip\n');
  expect(readManifest(app).allowScripts).toEqual({ 'onnxruntime-node': false });

  const theirs = await handOver(app);
  // Their npm may be one that does not know this field, and runs every script.
  await run(theirs, 'npm', 'pkg', 'delete', 'allowScripts');
  expect((await run(theirs, 'npm', 'ci', '--foreground-scripts')).stdout).toMatch(/onnxruntime-node@\S+ postinstall/);
  expect(await masked(theirs, 'pii_detection', 'names')).toBe('I am <PERSON_1>, at <EMAIL_1>');
  expect(downloads).toBe(0);
});

test("with pnpm, it installs into a monorepo's package, and a colleague installs it all", async () => {
  const monorepo = newApplication({
    'package.json': { name: 'monorepo', packageManager: readManifest(ROOT).packageManager },
    'pnpm-workspace.yaml': '# Ours.\npackages:\n  - bot\nstrictDepBuilds: true\n',
    'bot/package.json': '\uFEFF{\r\n  "name": "bot"\r\n}\r\n',
    'bot/mask.mjs': MASK,
  });
  await add(join(monorepo, 'bot'), 'phpclaw', 'hono', 'neural');
  expect(readFileSync(join(monorepo, 'pnpm-workspace.yaml'), 'utf8')).toContain('# Ours.');

  const bot = join(await handOver(monorepo), 'bot');
  await run(bot, 'pnpm', 'install', '--frozen-lockfile');
  expect(await masked(bot, 'pii_detection', 'names')).toBe('I am <PERSON_1>, at <EMAIL_1>');
  expect((await run(bot, process.execPath, '--print', "Object.keys(require('@phpclaw/hono'))")).stdout).toMatch(
    /phpclaw/,
  );
  expect((await run(bot, 'pnpm', 'exec', 'phpclaw', 'scan', '--preset=thorough', 'Hello')).stdout).toBe('allowed\n');
  expect(downloads).toBe(0);

  // A hook that named the version's own folder would deny every call after an upgrade.
  const home = [`HOME=${bot}`, `XDG_STATE_HOME=${bot}`, `XDG_CONFIG_HOME=${bot}`];
  await run(bot, 'env', ...home, 'node_modules/.bin/phpclaw', 'protect', 'claude-code', '--project');
  const [settings] = readdirSync(join(bot, '.claude'));
  expect(readFileSync(join(bot, '.claude', settings), 'utf8')).toContain('bot/node_modules/phpclaw/dist/cli.js');
});

test('from a git URL it needs no clone, and says what git would leave out', async () => {
  const app = newApplication({ '.gitignore': 'node_modules\nvendor\n' });
  await commitAll(app);
  const url = `git+file://${join(directory, 'bare.git')}`;
  await run(directory, 'git', 'clone', '--bare', clone, 'bare.git');

  const { stderr } = await run(app, 'npx', '--yes', url, 'add', 'pii');
  expect(await masked(app, 'pii_detection')).toBe('I am Mira Okafor, at <EMAIL_1>');
  expect(stderr).toContain('git add --force vendor/phpclaw');
});
