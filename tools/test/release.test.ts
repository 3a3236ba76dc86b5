import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { packages, readManifest, ROOT } from '../workspace.mjs';
import { run, writeFiles } from './install-app.js';

const TRIAL = { '.changeset/trial.md': "---\n'@phpclaw/otel': minor\n---\n\nA trial.\n\nTo upgrade: pay $1.\n" };
const ADDRESS = 'https://git.example.org/shop/phpclaw';

const folders = [...packages.values()].map(({ folder }) => relative(ROOT, folder));
const { version } = readManifest(ROOT);

/** The manifests and the scripts. With no build in it, nothing can be published from the copy. */
function copyOfWorkspace(files = {}) {
  const copy = mkdtempSync(join(tmpdir(), 'phpclaw-release-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  const scripts = readdirSync(join(ROOT, 'tools')).filter((file) => file.endsWith('.mjs'));
  for (const file of [
    '.changeset/config.json',
    'CHANGELOG.md',
    'pnpm-workspace.yaml',
    ...scripts.map((script) => `tools/${script}`),
    ...['.', 'tools', ...folders].map((folder) => `${folder}/package.json`),
  ])
    cpSync(join(ROOT, file), join(copy, file));
  mkdirSync(join(copy, 'node_modules'));
  symlinkSync(join(ROOT, 'node_modules/@changesets'), join(copy, 'node_modules/@changesets'), 'junction');
  writeFiles(copy, files);
  return copy;
}

afterEach(() => void vi.unstubAllEnvs());

test.each([...packages.values()])('$manifest.name is ready to publish', ({ manifest }) => {
  expect(manifest).toMatchObject({
    version,
    keywords: expect.arrayContaining(['phpclaw']),
    publishConfig: { access: 'public', provenance: true },
  });
});

test('a changeset moves every package to one new version, and into the changelog', async () => {
  const copy = copyOfWorkspace(TRIAL);
  await run(copy, process.execPath, 'tools/bump.mjs');

  const [major, minor] = version.split('.').map(Number);
  // A peer range that the new version left would make changesets jump to the next major version.
  const next = `${major}.${minor + 1}.0`;
  expect(new Set(['.', ...folders].map((folder) => readManifest(join(copy, folder)).version))).toEqual(new Set([next]));
  expect(readFileSync(join(copy, 'CHANGELOG.md'), 'utf8')).toContain(
    `## ${next}\n\n- A trial.\n\n  To upgrade: pay $1.\n\n## ${version}\n`,
  );
  expect(readdirSync(join(copy, '.changeset'))).toEqual(['config.json']);
});

test.each([
  ['no repository', undefined, {}, '', 'npm pkg set repository='],
  ['a repository that is not public', 'git@git.example.org:shop/phpclaw', {}, '', 'npm pkg set repository='],
  ["another repository than the workflow's", ADDRESS, {}, 'fork/phpclaw', 'Make them the same'],
  ['a changeset that waits', ADDRESS, TRIAL, 'shop/phpclaw', 'pnpm bump'],
  ['no section in the changelog', ADDRESS, { 'CHANGELOG.md': '# Changelog\n' }, '', `no section "## ${version}"`],
  ['no build', { url: `git+${ADDRESS}.git` }, {}, 'shop/phpclaw', 'is not built'],
])('a release with %s is refused', async (_, repository, files, workflowRepository, remedy) => {
  vi.stubEnv('GITHUB_SERVER_URL', 'https://git.example.org');
  vi.stubEnv('GITHUB_REPOSITORY', workflowRepository);
  const copy = copyOfWorkspace({ 'package.json': { ...readManifest(ROOT), repository }, ...files });
  await expect(run(copy, process.execPath, 'tools/publish.mjs', '--dry-run')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining(remedy),
  });
});
