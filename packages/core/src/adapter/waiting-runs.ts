import { LRUCache } from 'lru-cache';
import type { ChatOutline } from './chat-outline.js';
import type { ModelRun } from './model-run.js';

const MINUTE = 60_000;
export const WAITS_FOR_TOOLS = 15 * MINUTE;
export const WAITS_FOR_RETRY = 2 * MINUTE;

/** What a process keeps between calls: 64,000,000 characters, in 10,000 exchanges at most. */
export const BOUNDS = { maxSize: 64_000_000 } as const;
export const sizeOf = (characters: number): number => Math.max(characters, BOUNDS.maxSize / 10_000);

/** A run whose next call to the model is expected under one of `keys`. */
export type Waiting = { run: ModelRun; chat: ChatOutline; continues: string | undefined; keys: readonly string[] };

// They belong to the process, since many applications make an adapter for each request. Keys may collide.
const byKey = new Map<string, Set<Waiting>>();
const all = new LRUCache<Waiting, { timer: ReturnType<typeof setTimeout> }>({
  ...BOUNDS,
  dispose({ timer }, waiting, reason) {
    clearTimeout(timer);
    for (const key of waiting.keys)
      if (byKey.get(key)?.delete(waiting) && byKey.get(key)!.size === 0) byKey.delete(key);
    if (reason === 'evict') waiting.run.end();
  },
});

export function wait(waiting: Waiting, milliseconds: number): void {
  const timer = setTimeout(() => all.delete(waiting) && waiting.run.end(), milliseconds);
  // Outside Node, a timer is a number.
  (timer as { unref?: () => void }).unref?.();
  const size = Math.min(sizeOf(waiting.chat.length + waiting.run.exchange.vault.weight), BOUNDS.maxSize);
  all.set(waiting, { timer }, { size });
  for (const key of waiting.keys) byKey.set(key, (byKey.get(key) ?? new Set<Waiting>()).add(waiting));
}

/** Takes the one that `choose` picks of those that wait under a key, oldest first. */
export function take(key: string, choose: (candidates: Waiting[]) => Waiting | undefined): Waiting | undefined {
  const chosen = choose([...(byKey.get(key) ?? [])]);
  if (chosen) all.delete(chosen);
  return chosen;
}
