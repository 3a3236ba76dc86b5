import { ConfigError } from './config-error.js';
import { shared } from './shared.js';

/** A random string, or a list of them while you rotate: the first is used, and all open what was saved. */
export type Secret = string | readonly string[];

/** The current secret, then the earlier ones. */
export type Secrets = readonly [string, ...string[]];

const SHORTEST = 16;

export function checkSecrets(given: unknown, name: string = '"secret"'): Secrets {
  const list: unknown[] = Array.isArray(given) ? [...(given as unknown[])] : [given];
  if (list.length === 0 || list.some((secret) => typeof secret !== 'string' || secret.length < SHORTEST))
    throw new ConfigError(`${name} must be a random string of at least ${SHORTEST} characters, or a list of them.`);
  return list as unknown as Secrets;
}

/** The given secret, or else that of `PHPCLAW_SECRET`, where commas divide a list. */
export function readSecrets(given: Secret | undefined): Secrets | undefined {
  if (given !== undefined) return checkSecrets(given);
  const set = typeof process === 'undefined' ? undefined : process.env?.PHPCLAW_SECRET?.trim();
  if (!set) return undefined;
  const listed = set.split(',').map((secret) => secret.trim());
  return checkSecrets(listed, 'PHPCLAW_SECRET');
}

/** Made on first use, since an edge runtime gives no random numbers while a module loads. */
export const secretOfProcess = (): string => shared('secret', 1, () => ({ secret: crypto.randomUUID() })).secret;

/** What is saved under the random secret of one process could not be opened by the next. */
export function requireSecrets(secrets: Secrets | undefined, method: string): Secrets {
  if (secrets) return secrets;
  throw new ConfigError(`${method} needs a secret. Pass "secret" to createGuards(), or set PHPCLAW_SECRET.`);
}
