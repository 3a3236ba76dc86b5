import { sleep } from '../support/abortable.js';
import { ulid } from '../support/ulid.js';
import { NAMESPACE } from './conversation.js';
import type { Memory } from './memory.js';

/** After this, a holder is taken to have crashed. */
const LEASE_SECONDS = 10;
/** Must outlast the five calls to the store that a rival still has to make. */
const SETTLE_MS = 250;
const POLL_MS = 10;

/**
 * Runs one read and one write of a conversation while no other instance does. A memory cannot compare and swap, so this
 * is Lamport's fast mutual exclusion, which needs only `get` and `set`, and waits only when two instances meet.
 */
export async function withLock<Result>(
  memory: Memory,
  id: string,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const [knocker, holder] = [`phpclaw-knock:${id}`, `phpclaw-lock:${id}`];
  const me = ulid();
  const write = (key: string): Promise<void> => memory.set(key, me, NAMESPACE, LEASE_SECONDS);
  const read = async (key: string): Promise<unknown> => (await memory.get(key, NAMESPACE)) ?? undefined;

  // Timed here too, since a memory may ignore the lease.
  let rival = { name: undefined as unknown, since: 0 };
  for (;;) {
    await write(knocker);
    const name = await read(holder);
    if (name !== rival.name) rival = { name, since: Date.now() };
    if (name === undefined || Date.now() - rival.since > LEASE_SECONDS * 1000) {
      await write(holder);
      if ((await read(knocker)) === me) break;
      await sleep(SETTLE_MS, undefined);
      if ((await read(holder)) === me) break;
    }
    await sleep(POLL_MS * (1 + Math.random()), signal);
  }
  try {
    return await work();
  } finally {
    // If this fails the lease ends the lock, and the turn's own outcome is what the caller needs to know.
    await Promise.allSettled([memory.forget(holder, NAMESPACE), memory.forget(knocker, NAMESPACE)]);
  }
}
