import { checkName } from '../support/check-name.js';
import { ConfigError } from '../support/config-error.js';
import type { GuardClass } from '../contract/contract.js';
import { FIRST_PARTY } from './first-party.js';
import { shared } from '../support/shared.js';

export type CatalogueEntry = {
  readonly key: string;
  readonly class: GuardClass;
  /** The name of the export, which survives minification. */
  readonly className: string;
  readonly priority: number;
  readonly enabledByDefault: boolean;
  readonly label: string;
  readonly package?: string;
};

type Store = { byKey: Map<string, CatalogueEntry>; byClass: WeakMap<object, CatalogueEntry> };

const store = (): Store => shared('catalogue', 1, () => ({ byKey: new Map(), byClass: new WeakMap() }));

export function catalogued(): ReadonlyMap<string, CatalogueEntry> {
  return store().byKey;
}

export function entryOfClass(constructor: unknown): CatalogueEntry | undefined {
  return typeof constructor === 'function' ? store().byClass.get(constructor) : undefined;
}

export function keyTaken({ key, className, package: owner }: Omit<CatalogueEntry, 'class'>): ConfigError {
  return new ConfigError(
    `The key "${key}" is taken by ${className}${owner ? ` of ${owner}` : ''}. Give the guard another key.`,
  );
}

export function addEntry(entry: CatalogueEntry): void {
  const { byKey, byClass } = store();
  const holder = byKey.get(entry.key) ?? entry;
  const samePackage = entry.package !== undefined && entry.package === holder.package;
  if (holder.class !== entry.class && !samePackage) throw keyTaken(holder);
  byKey.set(entry.key, holder);
  // The class from a second installed copy of a package answers to the same entry.
  if (!byClass.has(entry.class)) byClass.set(entry.class, holder);
}

export function requireEntry(key: string): CatalogueEntry {
  const entries = catalogued();
  const owner = FIRST_PARTY.get(key);
  if (owner && !entries.has(key)) {
    throw new ConfigError(
      `The guard "${key}" is not in the catalogue. Its package must be a dependency in the nearest package.json ("npm install ${owner}"). A program must also call "await GuardCatalogue.boot()" at start-up.`,
    );
  }
  if (!entries.has(key)) {
    checkName('guard', key, [...entries.keys(), ...FIRST_PARTY.keys()], 'Run "phpclaw list" to see all.');
  }
  return entries.get(key)!;
}

/** `NoSQLInjectionGuard` gives `no_sql_injection`. */
export function keyFromClassName(name: string): string {
  return name
    .replace(/(?<=[^_])_?Guard$/, '')
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_')
    .toLowerCase();
}
