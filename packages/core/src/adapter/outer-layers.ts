// An adapter may stand behind another, as `guardedFetch` does behind a framework's middleware. It is then sent the outer
// one's placeholders, and must hand them back as they are, although it could not resolve them itself.
import { LRUCache } from 'lru-cache';
import type { Masks } from '../text/masks.js';

/** The vaults of the calls that wait for the model. The bounds are for calls that are never ended. */
const underWay = new LRUCache<object, Masks>({ maxSize: 10_000, sizeCalculation: () => 1, ttl: 900_000 });

export function enterLayer(run: object, masks: Masks): void {
  const strangers = [...masks.notes('reserved')].filter(
    (name) => !masks.notes('literal').has(name) && !masks.get(name),
  );
  if (strangers.length > 0)
    for (const outer of underWay.values())
      for (const name of strangers) if (outer.get(name)) masks.note('literal', name);
  if (masks.size > 0) underWay.set(run, masks);
}

export function leaveLayer(run: object): void {
  underWay.delete(run);
}
