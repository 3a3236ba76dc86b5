import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findApplication } from './find-application.js';
import { locate, type Plugin } from './find-plugins.js';
import { manifestPath, readManifest } from './manifest.js';

/** The folders of core and of the running program. Whoever can write there already decides what code runs. */
export function ownFolders(): string[] {
  // A CommonJS bundle has no import.meta.url.
  const files = [import.meta.url && fileURLToPath(import.meta.url), process.argv[1]];
  return files.flatMap((file) =>
    file && isAbsolute(file) ? [dirname(existsSync(file) ? realpathSync(file) : file)] : [],
  );
}

/** The applications that this code is a part of, or is installed in. */
export function ownApplications(): string[] {
  return ownFolders().flatMap((folder) => {
    const [outside, ...inside] = folder.split(`${sep}node_modules${sep}`) as [string, ...string[]];
    return existsSync(inside.length === 0 ? outside : manifestPath(outside)) ? [outside] : [];
  });
}

/** A package, as an import from the first of these folders that has it would find it. */
export function findInstalled(name: string, folders: readonly string[]): Plugin | undefined {
  const directory = folders.map((folder) => locate(name, folder)).find(Boolean);
  return directory === undefined ? undefined : { name, via: name, directory, manifest: readManifest(directory) };
}

/** In a clone of this project, no package depends on the optional ones, which lie beside core. */
export function findBesideCore(name: string): Plugin | undefined {
  const [own] = ownApplications();
  const core = own === undefined ? undefined : findApplication(own);
  if (core?.manifest.name !== '@phpclaw/core') return undefined;
  const directory = join(core.directory, '..', basename(name));
  const manifest = existsSync(manifestPath(directory)) ? readManifest(directory) : undefined;
  return manifest?.name === name ? { name, via: name, directory, manifest } : undefined;
}
