import { checkOptions } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import type { Guard, GuardClass } from '../contract/contract.js';
import { FIRST_PARTY } from './first-party.js';
import { keyFromClassName, type CatalogueEntry } from './entries.js';

export type CatalogueRegistration = Partial<CatalogueEntry> & { class: GuardClass };

export const DEFAULT_PRIORITY = 50;
// ASCII only, so that no key can pass for a reserved one.
const KEY = /^[a-z\d][\w.:/-]*$/i;

export function checkKey(key: string, packageName: string | undefined): void {
  if (!KEY.test(key)) {
    throw new ConfigError(
      `The key ${JSON.stringify(key)} is not valid. Use ASCII letters, digits and underscores, as in "my_guard".`,
    );
  }
  const owner = FIRST_PARTY.get(key);
  if (owner && owner !== packageName) {
    throw new ConfigError(`The key "${key}" is reserved for ${owner}. Give the guard another key.`);
  }
}

function checkGuardClass(candidate: GuardClass, className: string): void {
  if (typeof (candidate.prototype as Partial<Guard> | undefined)?.scan === 'function') return;
  let cause: unknown;
  try {
    // A scan written as a class field exists on instances only.
    if (typeof new candidate().scan === 'function') return;
  } catch (error) {
    cause = error;
  }
  throw new ConfigError(`${className} is not a guard. It must be a class with a scan method.`, { cause });
}

/** Validates a registration and fills in its defaults. */
export function createEntry(registration: CatalogueRegistration): CatalogueEntry {
  checkOptions('GuardCatalogue.register', registration, {
    key: 'a string',
    class: 'a function',
    className: 'a string',
    priority: 'a number',
    enabledByDefault: 'true or false',
    label: 'a string',
    package: 'a string',
  });
  if (!registration.class) throw new ConfigError('GuardCatalogue.register needs "class", the class of the guard.');
  const {
    className = registration.class.name,
    key = keyFromClassName(className),
    priority = DEFAULT_PRIORITY,
    enabledByDefault = false,
    label = className || key,
    package: packageName,
  } = registration;

  checkKey(key, packageName);
  checkGuardClass(registration.class, className || key);
  return Object.freeze({
    key,
    class: registration.class,
    className,
    priority,
    enabledByDefault,
    label,
    ...(packageName !== undefined && { package: packageName }),
  });
}
