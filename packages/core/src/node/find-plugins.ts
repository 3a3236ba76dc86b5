import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { SkippedPackage } from '../catalogue/discovery.js';
import type { Application } from './find-application.js';
import { ancestors, manifestPath, namesIn, readManifest, type Manifest } from './manifest.js';

/** A package with a `phpclaw` field. `name` is what its dependent calls it; `via` is the application's own dependency. */
export type Plugin = { name: string; via: string; directory: string; manifest: Manifest };

const RUNTIME_FIELDS = ['dependencies', 'optionalDependencies', 'peerDependencies'];
export const APPLICATION_FIELDS = [...RUNTIME_FIELDS, 'devDependencies'];

const isFirstParty = (name: string): boolean => name === 'phpclaw' || name.startsWith('@phpclaw/');

/** In a fixed order, so that a contested key goes to the same package however package.json is sorted. */
export function dependencyNames(manifest: Manifest, fields: readonly string[]): string[] {
  const names = [...new Set(fields.flatMap((field) => namesIn(manifest, field)))].sort();
  return [...names.filter(isFirstParty), ...names.filter((name) => !isFirstParty(name))];
}

// Node's resolver will not do: "exports" may hide package.json. Real paths matter, as pnpm links every package.
export function locate(name: string, from: string): string | undefined {
  const directory = ancestors(from)
    .map((ancestor) => join(ancestor, 'node_modules', name))
    .find((candidate) => existsSync(manifestPath(candidate)));
  return directory && realpathSync(directory);
}

function isRequired(name: string, manifest: Manifest): boolean {
  return namesIn(manifest, 'dependencies').includes(name) && !namesIn(manifest, 'optionalDependencies').includes(name);
}

/** Breadth first, so that the copy nearest the application stands for its package. Imports nothing. */
export function findPlugins(application: Application): { plugins: Plugin[]; skipped: SkippedPackage[] } {
  const plugins: Plugin[] = [];
  const skipped: SkippedPackage[] = [];
  const seen = new Set<string>();

  function visit(dependent: Application & { via?: string }, fields: readonly string[]): void {
    for (const name of dependencyNames(dependent.manifest, fields)) {
      if (seen.has(name)) continue;
      const directory = locate(name, dependent.directory);
      if (!directory && !isRequired(name, dependent.manifest)) continue;
      seen.add(name);
      if (!directory) {
        skipped.push({ package: name, reason: 'It is declared but not installed. Install the dependencies.' });
        continue;
      }
      try {
        const manifest = readManifest(directory);
        if (manifest.phpclaw !== undefined) plugins.push({ name, via: dependent.via ?? name, directory, manifest });
      } catch (error) {
        skipped.push({ package: name, reason: (error as Error).message });
      }
    }
  }

  visit(application, APPLICATION_FIELDS);
  // The list grows as it is walked.
  for (const plugin of plugins) visit(plugin, RUNTIME_FIELDS);
  return { plugins, skipped };
}
