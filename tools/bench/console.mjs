// Posts events to `phpclaw-console serve` in batches, then times each screen. Needs Linux.
// Usage: node tools/bench/console.mjs [--postgres] [--events 1000000]
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startPostgres } from '../test/support/postgres-server.mjs';

const CLI = join(import.meta.dirname, '../../packages/console/dist/cli.js');
const [BATCH, SENDERS, PARTS, ROUNDS] = [500, 4, 10, 7];
const GUARDS = ['prompt_attack', 'pii_detection', 'secrets', 'unicode', 'tool_policy'];
const MESSAGE = 'Where is my order? I bought a brass floor lamp last week, and the tracking page still shows nothing.';
const SPAN_MS = 23 * 3_600_000;

const options = { postgres: { type: 'boolean' }, events: { type: 'string', default: '1000000' } };
const flags = parseArgs({ options }).values;
const total = Number(flags.events);
const began = Date.now();
let lastRun;

/** Five events for each run, one of them a decision, over a day and 200 tenants. */
function* traffic() {
  const client = randomUUID();
  for (let run = 0; run * 5 < total; run++) {
    const time = new Date(began - SPAN_MS * (1 - (run * 5) / total)).toISOString();
    const owner = {
      time,
      run_id: (lastRun = randomUUID()),
      tenant: `tenant-${run % 200}`,
      caller_id: `u${run % 9973}`,
    };
    const verdict = { guard_key: GUARDS[run % 5], rule: 'example', stage: 'input', score: 0.9 };
    const block = { event: 'guard.blocked', reason: 'It was refused.', message: `${MESSAGE} ${run}` };
    const events = [
      {
        ...verdict,
        ...(run % 3 ? { event: 'guard.cleaned', action: 'mask' } : block),
        findings: [{ start: 0, end: 9 }],
      },
      { event: 'agent.before', message: MESSAGE, prompt: MESSAGE },
      { event: 'provider.request', model: 'small', history_len: 1 },
      { event: 'provider.response', model: 'small', input_tokens: 300, output_tokens: 80, duration_ms: 700 },
      { event: 'agent.after', message: MESSAGE, prompt: MESSAGE, text: MESSAGE, response: MESSAGE, duration_ms: 720 },
    ];
    yield* events.map((event, at) => ({ ...event, ...owner, event_id: `${client}.${run * 5 + at}` }));
  }
}

const data = mkdtempSync(join(tmpdir(), 'phpclaw-bench-'));
const postgres = flags.postgres ? await startPostgres() : undefined;
const place = {
  cwd: data,
  env: { ...process.env, DATABASE_URL: '', PHPCLAW_CONSOLE_DATABASE_URL: postgres ? `${postgres.url}postgres` : '' },
};
const key = String(execFileSync(process.execPath, [CLI, 'key', 'create', 'bench'], place)).trim();
const server = spawn(process.execPath, [CLI, 'serve', '--port', '0'], { ...place, stdio: ['ignore', 'pipe', 2] });
const [, url, secret] = /(http\S+).*(pcl_\w+)/s.exec(await once(server.stdout, 'data'));
const memory = () => `${Math.round(execFileSync('ps', ['-o', 'rss=', '-p', server.pid]) / 1024)} MB`;

/** The CPU time of the server and of PostgreSQL's processes. On a busy machine, it says more than the clock does. */
function cpuMs() {
  const roots = [server.pid, postgres?.pid()];
  const table = String(execFileSync('ps', ['-e', '-o', 'pid=,ppid=']));
  const family = [...table.matchAll(/(\d+) +(\d+)/g)].filter((ids) => ids.some((id) => roots.includes(Number(id))));
  // User and system time in hundredths of a second: its own, then that of its children which have ended.
  const ticks = family.flatMap(([, pid]) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 17));
  return ticks.reduce((sum, count) => sum + count * 10, 0);
}

async function ingest() {
  const events = traffic();
  const [cpu, start] = [cpuMs(), performance.now()];
  for (let part = 1; part <= PARTS; part++) {
    let batchesLeft = total / PARTS / BATCH;
    const partStart = performance.now();
    const send = async () => {
      while (batchesLeft-- > 0) {
        const body = JSON.stringify({ events: Array.from({ length: BATCH }, () => events.next().value) });
        const headers = { Authorization: `Bearer ${key}` };
        const receipt = await (await fetch(`${url}/v1/runs/batch`, { method: 'POST', headers, body })).json();
        if (receipt.stored !== BATCH) throw new Error(`A batch was not stored: ${JSON.stringify(receipt)}`);
      }
    };
    await Promise.all(Array.from({ length: SENDERS }, send));
    const rate = Math.round((total / PARTS / (performance.now() - partStart)) * 1000);
    console.log(`${(total / PARTS) * part} events: ${rate} a second, server at ${memory()}`);
  }
  console.log(`In all: ${Math.round((total / (performance.now() - start)) * 1000)} events a second`);
  console.log(`For each second of CPU time: ${Math.round((total / (cpuMs() - cpu)) * 1000)} events`);
}

async function timeScreens() {
  const body = new URLSearchParams({ secret });
  const login = await fetch(`${url}/login`, { method: 'POST', body, headers: { Origin: url }, redirect: 'manual' });
  const headers = { Cookie: login.headers.get('set-cookie').split(';')[0] };
  const screens = [
    ...[
      '/?range=1h',
      '/?range=24h',
      '/?range=30d',
      '/?range=30d&tenant=tenant-7',
      '/keys',
      `/run?project=bench&id=${lastRun}`,
    ],
    ...[
      '',
      '&q=brass',
      '&q=absent',
      '&q=u77+brass',
      '&tenant=absent',
      '&guard=unicode&outcome=asked',
      '&mark=wrong',
    ].map((filter) => `/decisions?range=30d${filter}`),
    ...['', '&q=u77', '&tenant=absent'].map((filter) => `/runs?range=30d${filter}`),
  ];
  for (const screen of screens) {
    const [cpu, times] = [cpuMs(), []];
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      const response = await fetch(url + screen, { headers, redirect: 'error' });
      if (!response.ok) throw new Error(`${screen} answered ${response.status}.`);
      await response.text();
      times.push(Math.round(performance.now() - start));
    }
    times.sort((a, b) => a - b);
    const meanCpu = Math.round((cpuMs() - cpu) / ROUNDS);
    console.log(`${screen}: median ${times[ROUNDS >> 1]} ms, slowest ${times.at(-1)} ms, mean CPU ${meanCpu} ms`);
  }
  console.log(`After the screens, the server is at ${memory()}`);
}

try {
  await ingest();
  await timeScreens();
} finally {
  server.kill();
  await once(server, 'exit');
  await postgres?.remove();
  rmSync(data, { recursive: true });
}
