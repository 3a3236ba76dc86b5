// What the stream filter holds back and costs: node tools/bench/stream.mjs [PROSE_FILE]
import { readFileSync } from 'node:fs';
import { createGuards } from 'phpclaw';

const guards = createGuards({
  preset: 'none',
  guards: { pii_detection: { stages: { output: 'redact' } }, secrets: { stages: { output: 'redact' } } },
});
const prose = readFileSync(process.argv[2] ?? new URL('../../docs/masking.md', import.meta.url), 'utf8').replace(
  /^```.*?^```/gms,
  '',
);

/** Writes one character at a time, and notes after each how many have yet to come out. */
async function feed(text) {
  const { readable, writable } = guards.filter();
  const [writer, held] = [writable.getWriter(), []];
  let out = 0;
  const reading = readable.pipeTo(new WritableStream({ write: (chunk) => void (out += chunk.length) }));
  const start = performance.now();
  for (let index = 0; index < text.length; index++) {
    await writer.write(text[index]);
    held.push(index + 1 - out);
  }
  await Promise.all([writer.close(), reading]);
  return { held: held.sort((a, b) => a - b), microseconds: ((performance.now() - start) * 1000) / text.length };
}

const { held } = await feed(prose);
console.log(
  `Held back on prose: median ${held[held.length >> 1]}, 99th percentile ${held[Math.floor(held.length * 0.99)]} characters`,
);

for (const [name, unit] of Object.entries({ prose, letters: 'a', digits: '1 ', 'at signs': 'a@' })) {
  const costs = [];
  for (const length of [10_000, 100_000])
    costs.push((await feed(unit.repeat(length / unit.length + 1).slice(0, length))).microseconds);
  console.log(`${name}: ${costs[0].toFixed(1)} µs a character over 10,000, ${costs[1].toFixed(1)} over 100,000`);
}
