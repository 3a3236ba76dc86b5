import { sleep } from '../support/abortable.js';
import { shared } from '../support/shared.js';
import { ulid } from '../support/ulid.js';
import { storeKey, type ExchangeStore } from './store.js';

/** The name of the record that a winner leaves. */
const WON = '0'.repeat(26);
const [MOST_TRIES, FIRST_WAIT_MS] = [10, 4];

/** True for one caller at most, in any process. Each adds a record, and whoever then finds no other has won. */
export async function claim(store: ExchangeStore, id: string): Promise<boolean> {
  const [key, mine] = [storeKey(['claim', id, 'once', '']), ulid()];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await store.put(key, mine, 'claimed');
    const names = await store.list(key);
    if (names.length === 1 && names[0] === mine) {
      await store.put(key, WON, 'won');
      return true;
    }
    await store.remove(key, mine);
    if (names.includes(WON)) return false;
    await sleep(Math.random() * FIRST_WAIT_MS * 2 ** tries, undefined);
  }
  return false;
}

/** The same for this process alone. A claim is remembered until `expiresAt`, however many there are. */
export function claimInProcess(id: string, expiresAt: number): boolean {
  const claims = shared('claims', 1, () => new Map<string, number>());
  if (claims.has(id) || Date.now() > expiresAt) return false;
  for (const [oldest, until] of claims) {
    if (until >= Date.now()) break;
    claims.delete(oldest);
  }
  claims.set(id, expiresAt);
  return true;
}
