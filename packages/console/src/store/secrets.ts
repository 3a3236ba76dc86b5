import { createHash, randomBytes } from 'node:crypto';

export const newSecret = (prefix: string): string => `${prefix}_${randomBytes(24).toString('hex')}`;

/** The secrets are random and long, so a fast hash is enough. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** The same for the same seed, so that a form which is sent twice makes one secret. */
export const secretFrom = (prefix: string, seed: string): string =>
  `${prefix}_${hashOf(`${prefix} ${seed}`).slice(0, 48)}`;
