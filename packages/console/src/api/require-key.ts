import { CloudWire } from '@phpclaw/cloud';
import type { MiddlewareHandler } from 'hono';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { clientAddress } from '../client-address.js';
import { findSender, liveKeys, type Sender } from '../store/keys.js';
import type { Database } from '../store/schema.js';
import { hashOf } from '../store/secrets.js';

const WRONG_KEYS_A_MINUTE = 60;
const KEY_LIST_MS = 1000;

export const RETRY_SOON = { 'Retry-After': '1' };

export type Keyed = { Variables: { sender: Sender } };
export type KeyOptions = { db: Database; rateLimit: number; isBehindProxy: boolean };

/** Asks the database once a second at most, however often it is called. */
function keyList(db: Database): (key: string) => Promise<boolean> {
  let [hashes, staleAt] = [Promise.resolve(new Set<string>()), 0];
  return async (key) => {
    if (Date.now() >= staleAt)
      [hashes, staleAt] = [
        liveKeys(db).then((keys) => new Set(keys.map(({ hash }) => hash))),
        Date.now() + KEY_LIST_MS,
      ];
    return (await hashes).has(hashOf(key));
  };
}

export function requireKey({ db, rateLimit, isBehindProxy }: KeyOptions): MiddlewareHandler<Keyed> {
  const requests = new RateLimiterMemory({ points: rateLimit, duration: 1 });
  const wrongKeys = new RateLimiterMemory({ points: WRONG_KEYS_A_MINUTE, duration: 60 });
  const isListed = keyList(db);
  return async (c, next) => {
    const key = /^Bearer (\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
    const address = clientAddress(c, isBehindProxy);
    // A right key still works from that address, or a neighbour's flood would switch off its scan.
    if ((await wrongKeys.get(address))?.remainingPoints === 0 && !(await isListed(key)))
      return c.json({ error: 'There were too many requests without a valid key.' }, 429, { 'Retry-After': '60' });
    const sender = await findSender(db, key);
    if (!sender) {
      await wrongKeys.penalty(address);
      return c.json({ error: 'The key is missing, unknown or revoked.' }, 401);
    }
    // Events have an allowance of their own, so that a flood of them cannot switch off the scan or the corrections.
    const isEvent = c.req.path.startsWith(CloudWire.paths.event);
    if ((await requests.penalty(`${sender.id} ${isEvent}`)).consumedPoints > rateLimit)
      return c.json({ error: `A key may make ${rateLimit} requests a second.` }, 429, RETRY_SOON);
    c.set('sender', sender);
    return next();
  };
}
