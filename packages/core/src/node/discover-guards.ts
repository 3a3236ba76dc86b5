import type { DiscoveredGuard, Discovery, DiscoveryOptions } from '../catalogue/discovery.js';
import { keyTaken } from '../catalogue/entries.js';
import { checkOptions, isRecord } from '../support/check-options.js';
import { findApplication } from './find-application.js';
import { APPLICATION_FIELDS, dependencyNames, findPlugins } from './find-plugins.js';
import { loadGuard } from './load-guard.js';

/**
 * Loads the guards that an application's dependencies declare, without cataloguing them.
 * @example const { guards, skipped } = await discoverGuards({ cwd: '/srv/app' });
 */
export async function discoverGuards(options: DiscoveryOptions = {}): Promise<Discovery> {
  checkOptions('discovery', options, { cwd: 'a string' });
  const application = findApplication(options.cwd ?? process.cwd());
  if (!application) return { guards: [], skipped: [] };

  const { plugins, skipped } = findPlugins(application);
  const guards = new Map<string, DiscoveredGuard>();
  for (const plugin of plugins) {
    const field = plugin.manifest.phpclaw;
    const declarations = isRecord(field) && (field.guards ?? (Object.keys(field).length === 0 && []));
    if (!Array.isArray(declarations)) {
      const reason = 'Its "phpclaw" field must hold a list, as in { "guards": [{ "class": "MyGuard" }] }.';
      skipped.push({ package: plugin.name, reason });
      continue;
    }
    // A module that fails to load fails alike for each of its guards.
    const reasons = new Set<string>();
    for (const declaration of declarations) {
      try {
        const guard = await loadGuard(plugin, declaration);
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
