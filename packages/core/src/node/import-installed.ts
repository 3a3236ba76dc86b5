import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { locate } from './find-plugins.js';
import { readManifest } from './manifest.js';
import { resolveModule } from './resolve-module.js';

/** Imports an optional package from beside core or from the application. Gives `undefined` if neither has it. */
export async function importInstalled(name: string): Promise<unknown> {
  // A CommonJS bundle has no import.meta.url.
  const places = [
    import.meta.url && dirname(fileURLToPath(import.meta.url)),
    dirname(process.argv[1] ?? ''),
    process.cwd(),
  ];
  const directory = places.map((place) => place && locate(name, place)).find(Boolean);
  if (!directory) return undefined;
  const { file } = resolveModule({ name, via: name, directory, manifest: readManifest(directory) }, '.');
  return import(/* webpackIgnore: true */ /* @vite-ignore */ pathToFileURL(file).href);
}
