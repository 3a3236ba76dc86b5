import { ConfigError } from '../support/config-error.js';
import type { Discovery, DiscoveryOptions, SkippedPackage } from '../catalogue/discovery.js';
import { addEntry, catalogued } from '../catalogue/entries.js';

type NodeEntry = { discoverGuards: (options: DiscoveryOptions) => Promise<Discovery> };

export type BootResult = { added: string[]; skipped: SkippedPackage[] };

export async function boot(options: DiscoveryOptions = {}): Promise<BootResult> {
  // Taken first: importing a plugin may itself catalogue guards.
  const known = new Set(catalogued().keys());
  // By name, so that the export condition keeps Node out of bundles.
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- its types exist only after the build
  const { discoverGuards } = (await import('@phpclaw/core/node' as string)) as NodeEntry;
  const { application, guards, skipped } = await discoverGuards(options);
  if (!application) {
    throw new ConfigError(
      `There is no package.json in or above ${options.cwd ?? 'the working directory'}. ` +
        'Pass the folder of the application as "cwd", or import the file that "phpclaw discover --write FILE" writes.',
    );
  }

  const added: string[] = [];
  for (const { entry, source } of guards) {
    try {
      addEntry(entry);
      if (!known.has(entry.key)) added.push(entry.key);
    } catch (error) {
      skipped.push({ package: source.package, reason: (error as Error).message });
    }
  }
  return { added, skipped };
}
