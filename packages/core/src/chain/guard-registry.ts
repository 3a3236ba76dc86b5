import { catalogued, type CatalogueEntry } from '../catalogue/entries.js';
import { ConfigError } from '../support/config-error.js';
import type { Guard, GuardClass } from '../contract/contract.js';
import { GuardChain, type RegisterOptions } from './guard-chain.js';
import { PRESETS } from './presets.js';
import { mixedCopies, PROTOCOL_VERSION, shared, warn } from '../support/shared.js';

// A copy of core can run only a chain of its own version, so each version has a registry.
const registries = shared('registries', 1, () => new Map<number, { chain: GuardChain; warnedOfEmpty: boolean }>());
if (!registries.has(PROTOCOL_VERSION))
  registries.set(PROTOCOL_VERSION, { chain: new GuardChain(), warnedOfEmpty: false });
const registry = registries.get(PROTOCOL_VERSION)!;
const { chain } = registry;

/** Throws if guards were registered through a copy of another version, since they would not run. */
export function checkOneRegistry(): void {
  for (const [version, other] of registries)
    if (other !== registry && other.chain.keys().length > 0) throw mixedCopies('A guard in GuardRegistry', version);
}

/** Those guards of the `original` preset that are catalogued. */
export function defaultEntries(): CatalogueEntry[] {
  const entries = Object.keys(PRESETS.original).flatMap((key) => catalogued().get(key) ?? []);
  if (entries.length === 0) {
    throw new ConfigError(
      'No default guard is catalogued. Import from "phpclaw", or install the @phpclaw/guards-* packages you need and call "await GuardCatalogue.boot()" first.',
    );
  }
  return entries;
}

/** A method of the chain that warns, once, if there is nothing in it. */
function scanning<Name extends keyof GuardChain>(name: Name): GuardChain[Name] {
  return ((...args: unknown[]): unknown => {
    checkOneRegistry();
    if (!registry.warnedOfEmpty && chain.keys().length === 0) {
      registry.warnedOfEmpty = true;
      warn('GuardRegistry has no guards, so it allows everything. Call GuardRegistry.registerDefaults() at start-up.');
    }
    return Reflect.apply(chain[name] as () => unknown, chain, args);
  }) as GuardChain[Name];
}

/**
 * The static face of one process-wide chain.
 * @example GuardRegistry.registerDefaults(); await GuardRegistry.scan(message);
 */
export const GuardRegistry = {
  /** The chain itself, for whatever takes one. */
  chain,
  register: (guard: Guard, priority?: number, options?: RegisterOptions): void => {
    chain.register(guard, priority, options);
  },
  /** Registers the catalogued guards of the `original` preset. A second call adds nothing. */
  registerDefaults: (): void => {
    for (const entry of defaultEntries())
      if (!chain.has(entry.class)) chain.register(new entry.class(), entry.priority);
  },
  has: (guardClass: GuardClass): boolean => chain.has(guardClass),
  keys: (): string[] => chain.keys(),
  reset: (): void => chain.reset(),
  scan: scanning('scan'),
  scanToolArguments: scanning('scanToolArguments'),
  inspect: scanning('inspect'),
  inspectSync: scanning('inspectSync'),
  inspectValue: scanning('inspectValue'),
  inspectMessages: scanning('inspectMessages'),
  inspectTool: scanning('inspectTool'),
  filter: scanning('filter'),
  exchange: scanning('exchange'),
  resume: scanning('resume'),
  open: scanning('open'),
};
