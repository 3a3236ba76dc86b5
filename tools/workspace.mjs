// The packages that users install, as their manifests describe them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const readManifest = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8').replace(/^\uFEFF/, ''));

/** Each package's folder and manifest, by its name. */
export const packages = new Map(
  readdirSync(join(ROOT, 'packages'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(ROOT, 'packages', entry.name))
    .map((folder) => ({ folder, manifest: readManifest(folder) }))
    .map((found) => [found.manifest.name, found]),
);

/** The named packages and all that they need of the workspace, each after what it needs. */
export function withDependencies(names, { optionalPeers = false } = {}) {
  const ordered = new Set();
  const visit = (name) => {
    if (ordered.has(name) || !packages.has(name)) return;
    const { dependencies, peerDependencies, peerDependenciesMeta } = packages.get(name).manifest;
    for (const needed of Object.keys({ ...dependencies, ...peerDependencies })) {
      if (optionalPeers || !peerDependenciesMeta?.[needed]?.optional) visit(needed);
    }
    ordered.add(name);
  };
  for (const name of names) visit(name);
  return [...ordered];
}
