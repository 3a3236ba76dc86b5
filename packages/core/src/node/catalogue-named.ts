import { addEntry, catalogued } from '../catalogue/entries.js';
import { FIRST_PARTY } from '../catalogue/first-party.js';
import type { GuardsConfig } from '../chain/create-guards.js';
import { checkName } from '../support/check-name.js';
import { ConfigError } from '../support/config-error.js';
import { declarationsOf, declaredKey } from './declaration.js';
import { findApplication } from './find-application.js';
import { findPlugins, type Plugin } from './find-plugins.js';
import { findBesideCore, findInstalled, ownApplications, ownFolders } from './installation.js';
import { loadGuard } from './load-guard.js';
import { namedKeys } from './named-guards.js';

type Offer = { key: string | undefined; plugin: Plugin; declaration: unknown };

const WHERE =
  'A plugin must be a dependency where the command is installed or beside the configuration file, and must declare the key of a default export.';

const offersOf = (plugin: Plugin | undefined): Offer[] =>
  plugin
    ? (declarationsOf(plugin) ?? []).map((declaration) => ({ key: declaredKey(declaration), plugin, declaration }))
    : [];

function pluginOffers(folders: readonly string[]): Offer[] {
  return [...ownApplications(), ...folders].flatMap((folder) => {
    const application = findApplication(folder);
    return application ? findPlugins(application).plugins.flatMap(offersOf) : [];
  });
}

function findOffer(key: string, folders: readonly string[]): Offer {
  const owner = FIRST_PARTY.get(key);
  const offers = owner
    ? offersOf(findInstalled(owner, [...ownFolders(), ...folders]) ?? findBesideCore(owner))
    : pluginOffers(folders);
  const offer = offers.find((candidate) => candidate.key === key);
  if (offer) return offer;
  if (owner) throw new ConfigError(`The guard "${key}" needs ${owner}. Install that where the command is installed.`);
  const known = [...catalogued().keys(), ...FIRST_PARTY.keys(), ...offers.flatMap((other) => other.key ?? [])];
  checkName('guard', key, known, `Run "phpclaw list" to see all. ${WHERE}`);
  return offer!;
}

async function catalogueOffer({ key, plugin, declaration }: Offer): Promise<void> {
  try {
    addEntry((await loadGuard(plugin, declaration)).entry);
  } catch (cause) {
    throw new ConfigError(`The guard "${key}" of ${plugin.name} cannot be used. ${(cause as Error).message}`, {
      cause,
    });
  }
}

/**
 * Catalogues the guards that a configuration names, and imports no other. They are looked for where this code is
 * installed, then from `folders`, and never from the working directory. Gives the configuration to build the chain from.
 * @example const guards = createGuards(await catalogueNamed({ preset: 'thorough' }));
 */
export async function catalogueNamed(config: GuardsConfig, folders: readonly string[] = []): Promise<GuardsConfig> {
  for (const key of namedKeys(config)) if (!catalogued().has(key)) await catalogueOffer(findOffer(key, folders));

  // A plugin that is switched off is not imported, so createGuards would take its key for a typing error.
  const isIdlePlugin = (key: string): boolean =>
    !FIRST_PARTY.has(key) && !catalogued().has(key) && Boolean(findOffer(key, folders));
  const entries = Object.entries(config.guards ?? {});
  const kept = entries.filter(([key]) => !isIdlePlugin(key));
  return kept.length < entries.length ? { ...config, guards: Object.fromEntries(kept) } : config;
}
