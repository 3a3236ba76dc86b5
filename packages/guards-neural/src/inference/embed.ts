import { meanDirection } from '../vectors.js';
import { remembering } from './remembering.js';
import { loadOnce } from './runtime.js';
import { loadShipped } from './shipped.js';

const WINDOW = 126;

const loadEncoder = loadOnce(async (name: 'sentences') => {
  const { tokenizer, read } = await loadShipped(name);
  return { tokenizer, vectorOf: remembering(async (ids) => meanDirection(await read(ids))) };
});

/** Each text's meaning as a vector of length 1, from the untuned encoder. A long text gets the mean of its windows. */
export async function embed(texts: readonly string[]): Promise<Float32Array[]> {
  const { tokenizer, vectorOf } = await loadEncoder('sentences');
  const vectors: Float32Array[] = [];
  for (const text of texts) {
    const { ids } = tokenizer.encode(text);
    const count = Math.max(1, Math.ceil(ids.length / WINDOW));
    const windows: number[] = [];
    for (let index = 0; index < count; index++)
      windows.push(...(await vectorOf(ids.slice((index * ids.length) / count, ((index + 1) * ids.length) / count))));
    vectors.push(meanDirection(windows));
  }
  return vectors;
}
