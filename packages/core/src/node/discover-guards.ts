import type { DeclaredGuard, Discovery, DiscoveryOptions } from '../catalogue/discovery.js';
import { keyTaken } from '../catalogue/entries.js';
import { checkOptions } from '../support/check-options.js';
import { declarationsOf, describeGuard } from './declaration.js';
import { findApplication } from './find-application.js';
import { APPLICATION_FIELDS, dependencyNames, findPlugins, type Plugin } from './find-plugins.js';
import { loadGuard } from './load-guard.js';

async function search<Found extends DeclaredGuard>(
  options: DiscoveryOptions,
  read: (plugin: Plugin, declaration: unknown) => Found | Promise<Found>,
): Promise<Discovery<Found>> {
  checkOptions('discovery', options, { cwd: 'a string' });
  const application = findApplication(options.cwd ?? process.cwd());
  if (!application) return { guards: [], skipped: [] };

  const { plugins, skipped } = findPlugins(application);
  const guards = new Map<string, Found>();
  for (const plugin of plugins) {
    const declarations = declarationsOf(plugin);
    if (!declarations) {
      const reason = 'Its "phpclaw" field must hold a list, as in { "guards": [{ "class": "MyGuard" }] }.';
      skipped.push({ package: plugin.name, reason });
      continue;
    }
    // A module that fails to load fails alike for each of its guards.
    const reasons = new Set<string>();
    for (const declaration of declarations) {
      try {
        const guard = await read(plugin, declaration);
        const holder = guards.get(guard.entry.key);
        if (holder) throw keyTaken(holder.entry);
        guards.set(guard.entry.key, guard);
      } catch (error) {
        reasons.add(error instanceof Error ? error.message : String(error));
      }
    }
    for (const reason of reasons) skipped.push({ package: plugin.name, reason });
  }

  const dependencies = dependencyNames(application.manifest, APPLICATION_FIELDS);
  return { application: { directory: application.directory, dependencies }, guards: [...guards.values()], skipped };
}

/**
 * Loads the guards that an application's dependencies declare, without cataloguing them. That runs their code.
 * @example const { guards, skipped } = await discoverGuards({ cwd: '/srv/app' });
 */
export function discoverGuards(options: DiscoveryOptions = {}): Promise<Discovery> {
  return search(options, loadGuard);
}

/**
 * The same search from manifests alone. It runs no code, so it cannot tell whether a guard will load.
 * @example const { guards, skipped } = await declaredGuards({ cwd: '/srv/clone' });
 */
export function declaredGuards(options: DiscoveryOptions = {}): Promise<Discovery<DeclaredGuard>> {
  return search(options, describeGuard);
}
