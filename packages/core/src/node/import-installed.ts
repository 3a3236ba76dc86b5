import { pathToFileURL } from 'node:url';
import { findInstalled, ownFolders } from './installation.js';
import { resolveModule } from './resolve-module.js';

/** Imports an optional package from beside core or the running program. Gives `undefined` if neither has it. */
export async function importInstalled(name: string): Promise<unknown> {
  const installed = findInstalled(name, ownFolders());
  if (!installed) return undefined;
  const { file } = resolveModule(installed, '.');
  return import(/* webpackIgnore: true */ /* @vite-ignore */ pathToFileURL(file).href);
}
