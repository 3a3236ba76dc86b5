import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import { exports as exportsOf, type Package } from 'resolve.exports';
import { ConfigError } from '../support/config-error.js';
import type { Plugin } from './find-plugins.js';
import { manifestPath } from './manifest.js';

// Node resolves from another folder only as `require` does, which misses import-only packages and gives a dual
// package's other copy. So "exports" is read here, with the conditions of `import`.
const CONDITIONS = ['node-addons', 'module-sync'];

function exportedPath(manifest: Package, subpath: string): string | undefined {
  try {
    return exportsOf(manifest, subpath, { conditions: CONDITIONS })?.find((path) => path.startsWith('./'));
  } catch {
    return undefined;
  }
}

/** The file behind `subpath` (`.` or `./name`), and the specifier with which the package's dependent imports it. */
export function resolveModule(
  { name, directory, manifest }: Plugin,
  subpath: string,
): { file: string; specifier: string } {
  const hasExports = manifest.exports !== undefined && manifest.exports !== null;
  const path = hasExports ? exportedPath({ name, exports: manifest.exports } as Package, subpath) : subpath;
  if (!path) throw new ConfigError(`Its "exports" has no "${subpath}" for import. Export it, or correct "module".`);
  if (path.split(/[\\/]/).includes('..')) throw new ConfigError(`The module "${path}" must be inside the package.`);

  let file: string;
  try {
    file = createRequire(manifestPath(directory)).resolve(path === '.' ? './' : join(directory, path));
  } catch (cause) {
    const missing = path === '.' ? 'Its main file' : `Its file "${path}"`;
    throw new ConfigError(`${missing} is missing. Build the package, or install it again.`, { cause });
  }
  // Without "exports", an import must spell out the extension that "module" may leave off.
  const spellOut = !hasExports && subpath !== '.' && file.startsWith(directory);
  return { file, specifier: name + (spellOut ? file.slice(directory.length).replaceAll(sep, '/') : subpath.slice(1)) };
}
