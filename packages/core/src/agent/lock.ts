// A memory cannot compare and swap, so instances elect the one that writes next, with `get` and `set` alone. This is
// Merritt and Taubenfeld's election: however slow the store is, a round has one winner at most.
import { sleep } from '../support/abortable.js';
import { ulid } from '../support/ulid.js';
import { NAMESPACE, type Conversation } from './conversation.js';
import type { Memory } from './memory.js';

/** After this, a winner that has not written is taken to have crashed. */
const LEASE_SECONDS = 10;
const POLL_MS = 10;

type Write = {
  /** Names the conversation and the revision that is to be replaced. */
  name: string;
  /** Gives the stored conversation if it is no longer that revision. */
  findNewer(): Promise<Conversation | undefined>;
  write(): Promise<void>;
  signal?: AbortSignal;
};

/** Writes, unless another instance has written first. Then it gives what that one stored. */
export async function writeIfFirst(memory: Memory, job: Write): Promise<Conversation | undefined> {
  const me = ulid();
  const written: string[] = [];
  let round = 0;
  const keyOf = (flag: string): string => `phpclaw-lock:${job.name}:${round}:${flag}`;
  const get = (flag: string): Promise<unknown> => memory.get(keyOf(flag), NAMESPACE);
  const set = (flag: string): Promise<void> => {
    written.push(keyOf(flag));
    return memory.set(keyOf(flag), me, NAMESPACE, LEASE_SECONDS);
  };

  /** Also ends once another has written, or the lease is over. */
  async function waitUntil(holds?: () => Promise<unknown>): Promise<void> {
    const until = Date.now() + LEASE_SECONDS * 1000;
    while (!(await holds?.()) && !(await job.findNewer()) && Date.now() < until) await sleep(POLL_MS, job.signal);
  }

  async function winsRound(): Promise<boolean> {
    await set('latest');
    if (await get('closed')) {
      await set('turned away');
      await waitUntil();
      return false;
    }
    await set('closed');
    if ((await get('latest')) === me) {
      await set('claimed');
      return !(await get('turned away'));
    }
    await waitUntil(async () => (await get('turned away')) || (await get('claimed')));
    if (await get('claimed')) await waitUntil();
    return false;
  }

  for (; ; round++) {
    const hasWon = await winsRound();
    const newer = await job.findNewer();
    if (!hasWon && !newer) continue;
    if (!newer) await job.write();
    // Only now may the flags go: whoever wins after this finds the newer revision. Otherwise the lease ends them.
    await Promise.allSettled(written.map((key) => memory.forget(key, NAMESPACE)));
    return newer;
  }
}
