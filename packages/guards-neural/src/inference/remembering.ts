import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';

const REMEMBERED_WINDOWS = 2000;

type Read = (ids: readonly number[]) => Promise<Float32Array>;

/** A chat's history comes again with every turn, so a model's latest answers are kept, under a hash of the tokens. */
export function remembering(read: Read): Read {
  const remembered = new LRUCache<string, Float32Array>({ max: REMEMBERED_WINDOWS });
  return async (ids) => {
    const key = createHash('sha256').update(Uint32Array.from(ids)).digest('base64');
    const output = remembered.get(key) ?? (await read(ids));
    remembered.set(key, output);
    return output;
  };
}
