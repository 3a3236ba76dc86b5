import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ConfigError } from '../support/config-error.js';
import { readSecrets, type Secret } from '../support/secrets.js';
import { stateFolder } from './folders.js';

const SECRET_BYTES = 32;
const SHORTEST = 32;
const GROUP_AND_OTHERS = 0o077;

/** A link appears whole and never replaces a file, so of two processes that race, one wins and both read its secret. */
function create(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${randomUUID()}.tmp`;
  try {
    writeFileSync(draft, `${randomBytes(SECRET_BYTES).toString('base64url')}\n`, { mode: 0o600, flush: true });
    linkSync(draft, file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

function read(file: string): string {
  if (process.platform !== 'win32' && (statSync(file).mode & GROUP_AND_OTHERS) !== 0)
    throw new ConfigError(
      `Other users can open the secret in ${file}. Give it the mode 600, or delete it for a new one.`,
    );
  const secret = readFileSync(file, 'utf8').trim();
  if (secret.length < SHORTEST)
    throw new ConfigError(
      `The secret in ${file} is empty or cut short. Put it back, or delete the file for a new one.`,
    );
  return secret;
}

/**
 * The commands' secret: `PHPCLAW_SECRET`, or else a random one that is made once in the user's state folder.
 * @example const guards = createGuards({ secret: commandSecret() });
 */
export function commandSecret(): Secret {
  const given = readSecrets(undefined);
  if (given) return given;
  const file = join(stateFolder(), 'secret');
  try {
    if (!existsSync(file)) create(file);
    return read(file);
  } catch (error) {
    if (error instanceof ConfigError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new ConfigError(
      `Cannot keep a secret in ${file} (${code}). Make its folder writable, or set PHPCLAW_SECRET.`,
      {
        cause: error,
      },
    );
  }
}
