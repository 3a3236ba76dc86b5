import { ConfigError } from './config-error.js';

/**
 * Several copies of core may be installed. This is the version of the chains, vaults and exchanges that pass between
 * them: raise it when their internal members change.
 */
export const PROTOCOL_VERSION = 3;
export const PROTOCOL: unique symbol = Symbol.for('phpclaw.protocol');

export function mixedCopies(what: string, version: number): ConfigError {
  return new ConfigError(
    `${what} comes from another installed copy of @phpclaw/core, which speaks version ${version} where this one speaks ${PROTOCOL_VERSION}. Upgrade the @phpclaw packages together, then run "npm dedupe".`,
  );
}

/** Refuses an object from a copy that this one would misread, and so might skip its guards. */
export function checkProtocol(what: string, value: object): void {
  const version = (value as { [PROTOCOL]?: number })[PROTOCOL] ?? 1;
  if (version !== PROTOCOL_VERSION) throw mixedCopies(what, version);
}

const store = globalThis as Record<symbol, { version?: number } | undefined>;

/** One value per process, whichever copy of core asks. `version` is that of its shape. */
export function shared<Value extends object>(name: string, version: number, create: () => Value): Value {
  const value = (store[Symbol.for(`phpclaw.${name}`)] ??= Object.assign(create(), { version }));
  if ((value.version ?? 1) !== version) throw mixedCopies(`The process-wide "${name}"`, value.version ?? 1);
  return value as Value;
}

export function warn(message: string): void {
  console.warn(`phpclaw: ${message}`);
}
