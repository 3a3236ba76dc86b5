// Publishes every built package, each after those that it needs. Arguments go to `npm publish`.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { withTarballs } from './pack.mjs';
import { CommandError, runScript, spawnProgram } from './run.mjs';
import { packages, readManifest, ROOT, withDependencies } from './workspace.mjs';

/** A registry checks provenance against each manifest's `repository`, so one setting gives it to all. */
function repositoryUrl() {
  const { repository } = readManifest(ROOT);
  const url = repository?.url ?? repository;
  const [, address] = /^(?:git\+)?(https:\/\/[^/@\s]+\/\S+?)(?:\.git)?\/?$/.exec(url) ?? [];
  if (!address)
    throw new CommandError(
      'The root package.json needs the public address: npm pkg set repository=https://HOST/OWNER/NAME',
    );

  const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
  const building = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  if (GITHUB_REPOSITORY && address !== building)
    throw new CommandError(`"repository" is ${address}, but this workflow runs in ${building}. Make them the same.`);
  return `git+${address}.git`;
}

function checkIsVersioned() {
  if (readdirSync(join(ROOT, '.changeset')).some((file) => file.endsWith('.md')))
    throw new CommandError('Changesets are waiting. Run "pnpm bump", and commit the result.');
  const { version } = packages.get('phpclaw').manifest;
  if (!readFileSync(join(ROOT, 'CHANGELOG.md'), 'utf8').split('\n').includes(`## ${version}`))
    throw new CommandError(`CHANGELOG.md has no section "## ${version}". Write one.`);
}

function publish({ name, tarball }, args) {
  const stdio = ['inherit', 'inherit', 'pipe'];
  const { status, stderr } = spawnProgram('npm', ['publish', tarball, '--loglevel=warn', ...args], { stdio });
  // So a release that broke off can be run again.
  if (/cannot publish over|already present/i.test(stderr)) return console.log(`${name} is already published.`);
  process.stderr.write(stderr ?? '');
  if (status !== 0) throw new CommandError(`${name} was not published. Mend the cause, and run the release again.`);
}

await runScript(async (args) => {
  const url = repositoryUrl();
  checkIsVersioned();
  await withTarballs(
    withDependencies(packages.keys(), { optionalPeers: true }),
    (tarballs) => tarballs.forEach((packed) => publish(packed, args)),
    (manifest, folder) => ({
      ...manifest,
      repository: { type: 'git', url, directory: `packages/${basename(folder)}` },
    }),
  );
});
