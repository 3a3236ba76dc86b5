// What forwarding events costs: node --expose-gc tools/bench/cloud.mjs
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Claw } from 'phpclaw';

const EVENTS = ['agent.before', 'agent.iteration', 'provider.request', 'provider.response', 'agent.after'];
const MESSAGE = 'Where is the parcel that I ordered last week? '.repeat(6);

// In a process of its own, so that its work is not measured. Under /hung it never answers an event.
const receiver = spawn(process.execPath, [
  '--eval',
  `const server = require('node:http').createServer(({ url }, response) => {
     if (url.endsWith('/manifest')) response.end(JSON.stringify({ hook_events: { observability: ${JSON.stringify(EVENTS)} } }));
     else if (!url.startsWith('/hung')) response.end();
   }).listen(0, '127.0.0.1', () => console.log(String(server.address().port)));
   process.stdin.resume().on('end', () => process.exit());`,
]);
const port = Number((await once(receiver.stdout, 'data'))[0]);

const model = {
  specificationVersion: 'v3',
  provider: 'bench',
  modelId: 'instant',
  doGenerate: async () => ({ content: [{ type: 'text', text: MESSAGE }] }),
};
const plain = () => Claw.builder().provider(model);
const forwarding = (path) => plain().cloudKey(randomUUID()).cloudBaseUrl(`http://127.0.0.1:${port}/${path}`).build();

async function measure(name, agent) {
  const times = [];
  const cpu = process.cpuUsage();
  for (let index = 0; index < 2000; index++) {
    const start = performance.now();
    await agent.send(MESSAGE);
    times.push(performance.now() - start);
    await sleep(2);
  }
  const { user, system } = process.cpuUsage(cpu);
  const median = times.sort((a, b) => a - b)[times.length / 2];
  console.log(
    `${name}: median send ${median.toFixed(3)} ms; CPU for each, in the background too, ${((user + system) / 1000 / times.length).toFixed(2)} ms`,
  );
}

await measure('no cloud', plain().build());
await measure('healthy receiver', forwarding('healthy'));
await measure('hung receiver', forwarding('hung'));

const agent = forwarding('hung');
for (let sends = 1; sends * EVENTS.length <= 100_000; sends++) {
  await agent.send(MESSAGE);
  if (sends % 20 === 0) await sleep(1);
  if (sends % 4000 > 0) continue;
  globalThis.gc();
  console.log(`${sends * EVENTS.length} events: heap ${(process.memoryUsage().heapUsed / 1e6).toFixed(1)} MB`);
}
console.log(await agent.flush(0));
receiver.kill();
