// What the guards cost as a conversation grows, and for bodies of awkward shapes: node tools/bench/turns.mjs
import { join } from 'node:path';
import { createGuards } from 'phpclaw';
import { readFolder } from './corpus.mjs';

const guards = createGuards({ preset: 'recommended' });
const texts = readFolder(join(import.meta.dirname, '../samples/prompts')).map(({ text }) => text);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const times = { 1: [], 2: [], 100: [] };
for (let round = 0; round < 60; round++) {
  const exchange = guards.exchange();
  const chat = [{ role: 'system', content: 'You answer questions about lamps.' }];
  for (let turn = 1; turn <= 100; turn++) {
    chat.push({ role: 'user', content: `${texts[round % texts.length]} (${turn})` });
    const start = performance.now();
    await exchange.admit(chat);
    const { text } = await exchange.reply(`${texts[(round + 1) % texts.length]} (${turn})`);
    times[turn]?.push(performance.now() - start);
    chat.push({ role: 'assistant', content: text });
  }
}
for (const [turn, all] of Object.entries(times)) console.log(`Turn ${turn}: ${(1000 * median(all)).toFixed(0)} µs`);

// A new exchange for each step has nothing to pass over, and so shows what a kept one saves.
for (const [name, isKept] of [
  ['one exchange', true],
  ['a new exchange for each step', false],
]) {
  const totals = [];
  for (let round = 0; round < 5; round++) {
    const kept = guards.exchange();
    const chat = [{ role: 'user', content: 'Sum up the tickets.' }];
    const start = performance.now();
    for (let step = 0; step < 40; step++) {
      const content = Array.from({ length: 100 }, (_, at) => `${texts[(step + at) % texts.length]} (${round}.${step})`);
      chat.push(
        { role: 'assistant', content: 'Reading on.' },
        { role: 'tool', content: content.join('\n').slice(0, 20_000) },
      );
      await (isKept ? kept : guards.exchange()).admit(chat);
    }
    totals.push(performance.now() - start);
  }
  console.log(`40 results of 20 KB in ${name}: ${median(totals).toFixed(0)} ms`);
}

const SIZE = 1_000_000;
const filled = (item) => Array.from({ length: SIZE / (JSON.stringify(item(99_999)).length + 1) }, (_, at) => item(at));
const asResult = (content) => [{ role: 'tool', content }];
const prose = texts.join('\n\n');
const bodies = {
  prose: asResult(prose.repeat(SIZE / prose.length + 1).slice(0, SIZE)),
  rows: asResult(filled((at) => ({ id: at, name: `Lamp ${at}`, state: 'shipped', note: 'Left at the door' }))),
  'objects with an empty string': asResult(filled(() => ({ a: '' }))),
  'empty strings': asResult(filled(() => '')),
  'short strings': asResult(filled((at) => at.toString(36))),
  'empty lists': asResult(filled(() => [])),
  numbers: asResult(filled((at) => at)),
  addresses: asResult(filled((at) => `u${at}@example.org`).join(' ')),
  'a customer table': asResult(
    [
      'id,email,phone,date of birth',
      ...filled((at) => `${at},u${at}@example.org,+44 7700 ${900_000 + at},1980-03-04`),
    ].join('\n'),
  ),
  'a log full of tokens': asResult(
    filled((at) => `10:00:00 GET /items/${at} token=a${at}Zk39dLq0Pw81xYt5 ip=10.0.${at % 250}.4`).join('\n'),
  ),
  'short messages': filled((at) => ({ role: 'user', content: at.toString(36) })),
};
for (const [name, body] of Object.entries(bodies)) {
  const [totals, waits] = [[], []];
  let verdict;
  for (let round = 0; round < 5; round++) {
    let [last, longest] = [performance.now(), 0];
    const tick = () => ([longest, last] = [Math.max(longest, performance.now() - last), performance.now()]);
    const timer = setInterval(tick, 1);
    const start = performance.now();
    verdict = await guards.exchange().admit(body);
    tick();
    clearInterval(timer);
    totals.push(performance.now() - start);
    waits.push(longest);
  }
  const outcome = verdict.allowed ? '' : `, refused (${verdict.code})`;
  console.log(`1 MB of ${name}: ${median(totals).toFixed(0)} ms, others wait ${median(waits).toFixed(0)} ms${outcome}`);
}
