import { isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import { GuardRegistry } from './guard-registry.js';
import { boot } from './boot.js';
import { createEntry, type CatalogueRegistration } from '../catalogue/create-entry.js';
import { addEntry, catalogued, requireEntry, type CatalogueEntry } from '../catalogue/entries.js';

function register(registration: CatalogueRegistration): void {
  addEntry(createEntry(registration));
}

function entries(): CatalogueEntry[] {
  return [...catalogued().values()].sort((a, b) => a.priority - b.priority);
}

function keys(): string[] {
  return entries().map(({ key }) => key);
}

function defaultEnabledKeys(): string[] {
  return entries().flatMap(({ key, enabledByDefault }) => (enabledByDefault ? [key] : []));
}

function activateEnabled(enabledKeys: readonly string[]): void {
  if (!Array.isArray(enabledKeys)) {
    throw new ConfigError('The guards to activate must be a list of keys, such as ["injection"].');
  }
  for (const entry of enabledKeys.map(requireEntry)) {
    if (!GuardRegistry.has(entry.class)) GuardRegistry.register(new entry.class(), entry.priority);
  }
}

function activateDefaults(): void {
  const defaults = defaultEnabledKeys();
  if (defaults.length === 0) {
    throw new ConfigError(
      'The catalogue has no default guard. Import "phpclaw", or install guard packages and call "await GuardCatalogue.boot()".',
    );
  }
  activateEnabled(defaults);
}

function activateFromSettings(settings: { guards_enabled?: readonly string[]; [other: string]: unknown }): void {
  if (!isRecord(settings)) {
    throw new ConfigError('The settings must be an object, such as { guards_enabled: ["injection"] }.');
  }
  if (settings.guards_enabled === undefined) activateDefaults();
  else activateEnabled(settings.guards_enabled);
}

/**
 * The guards that exist, by key. One catalogue serves the process; being in it does not make a guard run.
 * @example
 * GuardCatalogue.register({ key: 'profanity', class: ProfanityGuard, priority: 45 });
 * GuardCatalogue.activateEnabled(['profanity']);
 */
export const GuardCatalogue = {
  /** Adds a guard. Throws if its key is reserved or belongs to another guard. */
  register,
  /** Every entry, by ascending priority. */
  entries,
  keys,
  defaultEnabledKeys,
  /** Registers these guards in `GuardRegistry`, unless their class is there. An unknown key activates none of them. */
  activateEnabled,
  activateDefaults,
  /** Activates the keys in `guards_enabled`, or the defaults when it is absent. */
  activateFromSettings,
  /** Catalogues the guards that the application's dependencies declare. Needs Node; activates nothing. */
  boot,
};
