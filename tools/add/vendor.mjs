// The tarballs live in the application, so that its next clean install needs no clone.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { spawnProgram } from '../run.mjs';

export const VENDOR = 'vendor/phpclaw';

const OUR_TARBALL = /^phpclaw-.*-[\da-f]{8}\.tgz$/;

/** Package managers trust what they have cached for a path, so other content must have another name. */
function copyUnderItsHash(tarball, folder) {
  const bytes = readFileSync(tarball);
  const file = `${basename(tarball, '.tgz')}-${createHash('sha256').update(bytes).digest('hex').slice(0, 8)}.tgz`;
  writeFileSync(join(folder, file), bytes);
  return file;
}

/** Copies the tarballs in and has them installed. Gives their paths in the application. */
export function vendor(application, tarballs, install) {
  const folder = join(application, VENDOR);
  mkdirSync(folder, { recursive: true });
  // The usual .gitignore for Node leaves tarballs out.
  writeFileSync(join(folder, '.gitignore'), '!*.tgz\n');
  const paths = tarballs.map(({ tarball }) => `${VENDOR}/${copyUnderItsHash(tarball, folder)}`);
  try {
    install(tarballs.map(({ name }, at) => `${name}@file:${paths[at]}`));
  } finally {
    const manifest = readFileSync(join(application, 'package.json'), 'utf8');
    const unused = readdirSync(folder).filter((file) => OUR_TARBALL.test(file) && !manifest.includes(file));
    for (const file of unused) rmSync(join(folder, file));
  }
  return paths;
}

export function warnIfIgnored(application, paths) {
  const { stdout } = spawnProgram('git', ['check-ignore', ...paths], { cwd: application, encoding: 'utf8' });
  const ignored = new Set(
    paths.filter((path) => stdout?.includes(path)).map((path) => path.replace(/\/[^/]*\.tgz$/, '')),
  );
  if (ignored.size === 0) return;
  console.warn(`phpclaw: Git ignores what a clean install needs. Run: git add --force ${[...ignored].join(' ')}`);
}
