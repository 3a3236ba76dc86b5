import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import { isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import type { Plugin } from './find-plugins.js';
import { manifestPath } from './manifest.js';

// Node resolves from another folder only as `require` does, which misses import-only packages and gives a dual
// package's other copy. So "exports" is read here, with the conditions of `import`.
const CONDITIONS = new Set(['node', 'node-addons', 'import', 'module-sync', 'default']);

/** `null` is an export that is withheld; `undefined` is no match, so the search goes on. */
function pickTarget(target: unknown): string | null | undefined {
  if (typeof target === 'string' || target === null) return target;
  if (Array.isArray(target)) return target.map(pickTarget).find((picked) => picked?.startsWith('./'));
  return Object.entries(isRecord(target) ? target : {})
    .filter(([condition]) => CONDITIONS.has(condition))
    .map(([, nested]) => pickTarget(nested))
    .find((picked) => picked !== undefined);
}

function exportedPath(exports: unknown, subpath: string): string | null | undefined {
  const hasSubpaths = isRecord(exports) && Object.keys(exports).some((key) => key.startsWith('.'));
  const subpaths: Record<string, unknown> = hasSubpaths ? exports : { '.': exports };
  if (subpath in subpaths) return pickTarget(subpaths[subpath]);

  const mostSpecificFirst = Object.keys(subpaths)
    .filter((key) => key.includes('*'))
    .sort((a, b) => b.indexOf('*') - a.indexOf('*') || b.length - a.length);
  for (const pattern of mostSpecificFirst) {
    const [prefix = '', suffix = ''] = pattern.split('*');
    if (subpath.length < pattern.length || !subpath.startsWith(prefix) || !subpath.endsWith(suffix)) continue;
    const wildcard = subpath.slice(prefix.length, subpath.length - suffix.length);
    return pickTarget(subpaths[pattern])?.split('*').join(wildcard);
  }
  return undefined;
}

/** The file behind `subpath` (`.` or `./name`), and the specifier with which the package's dependent imports it. */
export function resolveModule(
  { name, directory, manifest }: Plugin,
  subpath: string,
): { file: string; specifier: string } {
  const hasExports = manifest.exports !== undefined && manifest.exports !== null;
  const path = hasExports ? exportedPath(manifest.exports, subpath) : subpath;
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
