import { writeSync } from 'node:fs';

const MEGABYTE = 1e6;

/** Passes a download on, with a line on standard error at its start and at each tenth. Small files go unmentioned. */
export async function* counted(
  body: AsyncIterable<Uint8Array>,
  name: string,
  size: number,
): AsyncGenerator<Uint8Array> {
  const step = Math.max(size / 10, 5 * MEGABYTE);
  const total = size > 0 ? ` of ${Math.round(size / MEGABYTE)}` : '';
  let [received, next] = [0, size > MEGABYTE ? 0 : step];
  for await (const piece of body) {
    yield piece;
    if ((received += piece.length) < next && (next === step || received !== size)) continue;
    next = received + step;
    try {
      // A worker's console goes through the main thread, which is waiting for the model.
      writeSync(2, `phpclaw: downloading ${name}, ${Math.round(received / MEGABYTE)}${total} MB\n`);
    } catch {
      // A full or closed pipe is no reason to stop.
    }
  }
}
