// Packs built packages under manifests that are made for the purpose, without touching those in the workspace.
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CommandError, run } from './run.mjs';
import { packages, ROOT } from './workspace.mjs';

/** `workspace:^` stands for the package's own version, and `workspace:0.x` for that range. */
function withRealRanges(dependencies) {
  const real = (name, range) =>
    range === 'workspace:^' ? `^${packages.get(name).manifest.version}` : range.replace(/^workspace:/, '');
  return (
    dependencies && Object.fromEntries(Object.entries(dependencies).map(([name, range]) => [name, real(name, range)]))
  );
}

const manifestForUsers = (manifest) => ({
  ...manifest,
  dependencies: withRealRanges(manifest.dependencies),
  peerDependencies: withRealRanges(manifest.peerDependencies),
  devDependencies: undefined,
  nx: undefined,
});

function stage(name, parent, editManifest) {
  const { folder, manifest } = packages.get(name);
  if (!existsSync(join(folder, 'dist'))) throw new CommandError(`${name} is not built. Run "pnpm build".`);
  const staged = mkdtempSync(join(parent, 'package-'));
  for (const path of [...manifest.files, 'README.md'])
    cpSync(join(folder, path), join(staged, path), { recursive: true });
  for (const path of ['LICENSE', 'CHANGELOG.md']) cpSync(join(ROOT, path), join(staged, path));
  const edited = editManifest({ ...manifestForUsers(manifest), files: [...manifest.files, 'CHANGELOG.md'] }, folder);
  writeFileSync(join(staged, 'package.json'), `${JSON.stringify(edited, null, 2)}\n`);
  return staged;
}

/** Gives `use` each package's name and tarball, in the order of `names`. The files are removed afterwards. */
export async function withTarballs(names, use, editManifest = (manifest) => manifest) {
  const folder = mkdtempSync(join(tmpdir(), 'phpclaw-packed-'));
  try {
    const staged = names.map((name) => stage(name, folder, editManifest));
    const printed = run(folder, 'npm', ['pack', '--loglevel=error', '--json=false', ...staged], { capture: true });
    const files = printed.trim().split(/\r?\n/);
    return await use(names.map((name, at) => ({ name, tarball: join(folder, files[at]) })));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
