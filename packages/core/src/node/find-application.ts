import { existsSync, realpathSync } from 'node:fs';
import { ConfigError } from '../support/config-error.js';
import { ancestors, manifestPath, readManifest, type Manifest } from './manifest.js';

export type Application = { directory: string; manifest: Manifest };

export function findApplication(cwd: string): Application | undefined {
  if (!existsSync(cwd)) throw new ConfigError(`The folder ${cwd} does not exist. Pass the application's as "cwd".`);
  let marker: Application | undefined;
  for (const directory of ancestors(realpathSync(cwd))) {
    if (!existsSync(manifestPath(directory))) continue;
    const manifest = readManifest(directory);
    // Build folders often hold a package.json that only sets the module type.
    if (Object.keys(manifest).join() !== 'type') return { directory, manifest };
    marker ??= { directory, manifest };
  }
  return marker;
}
