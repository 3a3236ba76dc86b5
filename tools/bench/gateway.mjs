// The gateway beside the bare mock vendor, on Linux with two cores: node tools/bench/gateway.mjs [--litellm PROGRAM]
// The proxy under test has core 1 to itself. The vendor and the clients share core 0.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createGuards } from 'phpclaw';
import { freePort } from '../test/support/free-port.mjs';
import { readFolder } from './corpus.mjs';

const [TURNS, PIECES, CLIENTS, STREAMS, SECONDS] = [20, 20, 32, 1000, 4];
const TICKS_A_SECOND = 100;
const CLI = join(import.meta.dirname, '../../packages/gateway/dist/cli.js');
const { litellm } = parseArgs({ options: { litellm: { type: 'string' } } }).values;

const guards = createGuards();
const prompts = readFolder(join(import.meta.dirname, '../samples/prompts')).map(({ text }) => text);
const texts = prompts.filter((text) => guards.inspectSync(`${text} (1)`).allowed);
let serial = 0;

/** So many turns and a new message, with an address to mask. No text is used twice. */
function chatOf(turns, more) {
  const messages = Array.from({ length: turns + 1 }, (_, at) => ({
    role: at % 2 ? 'assistant' : 'user',
    content: at === 0 ? `I am user${++serial}@example.org` : `${texts[++serial % texts.length]} (${serial})`,
  }));
  return JSON.stringify({ model: 'mock', messages, ...more });
}

const head = { id: 'chatcmpl-1', created: 1, model: 'mock' };
const chunk = (delta, finish_reason = null) =>
  `data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
const SENTENCE = 'It is on its way. ';
const OPENING = chunk({ role: 'assistant', content: '' }) + chunk({ content: SENTENCE }).repeat(PIECES);
const CLOSING = `${chunk({}, 'stop')}data: [DONE]\n\n`;
const WHOLE = JSON.stringify({
  ...head,
  object: 'chat.completion',
  choices: [{ index: 0, message: { role: 'assistant', content: SENTENCE.repeat(PIECES) }, finish_reason: 'stop' }],
  usage: { prompt_tokens: 7, completion_tokens: 3, total_tokens: 10 },
});

const held = [];
const vendor = createServer({ keepAliveTimeout: 120_000 }, async (incoming, response) => {
  if (incoming.method !== 'POST') return void response.writeHead(404).end('{}');
  const { stream, max_tokens: isHeld } = JSON.parse(await readText(incoming));
  response.writeHead(200, { 'content-type': stream ? 'text/event-stream' : 'application/json' });
  if (!isHeld) return void response.end(stream ? OPENING + CLOSING : WHOLE);
  response.write(OPENING);
  held.push(response);
});

const agent = new Agent({ keepAlive: true });

/** Resolves at the first byte of the body, or at the first word if it is a stream. `ended` waits for the rest. */
function ask(url, body) {
  const startedAt = performance.now();
  const headers = { 'content-type': 'application/json', authorization: 'Bearer sk-unused' };
  return new Promise((resolve, reject) => {
    const sent = request(`${url}/v1/chat/completions`, { method: 'POST', agent, headers }, (reply) => {
      if (reply.statusCode !== 200) return reject(new Error(`${url} answered ${reply.statusCode}.`));
      const ended = once(reply, 'end');
      reply.on('data', (bytes) => bytes.includes('It is') && resolve({ ms: performance.now() - startedAt, ended }));
      ended.then(() => reject(new Error(`${url} gave no answer.`)), reject);
    });
    sent.on('error', reject).end(body);
  });
}

function cpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return ((Number(fields[11]) + Number(fields[12])) * 1000) / TICKS_A_SECOND;
}

const megabytes = (pid, name) =>
  Math.round(new RegExp(`${name}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024);

/** Keeps `clients` requests under way, and gives the time of each. */
async function load(url, clients, seconds, body) {
  const [times, until] = [[], performance.now() + seconds * 1000];
  async function client() {
    while (performance.now() < until) {
      const { ms, ended } = await ask(url, body());
      await ended;
      times.push(ms);
    }
  }
  await Promise.all(Array.from({ length: clients }, client));
  return times.sort((a, b) => a - b);
}

async function firstByte({ url }, stream) {
  const times = await load(url, 1, SECONDS / 2, () => chatOf(TURNS, { stream }));
  const at = (share) => times[Math.floor(times.length * share)].toFixed(2);
  return `${at(0.5)} ms (99th: ${at(0.99)})`;
}

async function throughput({ url, pid }, turns, stream) {
  const [startedAt, before] = [performance.now(), pid && cpuMs(pid)];
  const { length } = await load(url, CLIENTS, pid ? SECONDS : 1, () => chatOf(turns, { stream }));
  const rate = Math.round((length * 1000) / (performance.now() - startedAt));
  return pid ? `${rate} (${((cpuMs(pid) - before) / length).toFixed(2)} ms of CPU each)` : String(rate);
}

async function openStreams({ url, pid }) {
  const streams = [];
  const open = () => ask(url, chatOf(TURNS, { stream: true, max_tokens: 1000 }));
  const full = sleep(20_000, 'stalled', { ref: false });
  while (streams.length < STREAMS) {
    const opened = await Promise.race([Promise.all(Array.from({ length: 50 }, open)), full]);
    if (opened === 'stalled') break;
    streams.push(...opened);
  }
  const resident = megabytes(pid, 'VmRSS');
  for (const response of held.splice(0)) response.end(CLOSING);
  await Promise.all(streams.map(({ ended }) => ended));
  return `${resident} MB${streams.length < STREAMS ? `, with the ${streams.length} that opened in 20 s` : ''}`;
}

async function measure(name, target) {
  console.log(name);
  const show = (what, figure) => console.log(`  ${what}: ${figure}`);
  for (const stream of [false, true])
    await load(target.url, CLIENTS, target.pid ? 3 : 0.5, () => chatOf(TURNS, { stream }));
  show(`First byte, ${TURNS} turns`, await firstByte(target, false));
  show(`First word of a stream, ${TURNS} turns`, await firstByte(target, true));
  show('Requests a second, one message', await throughput(target, 0, false));
  show(`Requests a second, ${TURNS} turns`, await throughput(target, TURNS, false));
  show(`Streams a second, ${TURNS} turns`, await throughput(target, TURNS, true));
  if (target.pid) show(`Memory with ${STREAMS} open streams`, await openStreams(target));
}

async function measureProxy(name, commandFor, env) {
  const port = await freePort();
  const options = {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  };
  const child = spawn('taskset', ['-c', '1', ...commandFor(String(port))], options);
  process.on('exit', () => child.kill('SIGKILL'));
  const errors = readText(child.stderr);
  const url = `http://127.0.0.1:${port}`;
  try {
    while (
      !(await ask(url, chatOf(0)).catch((error) => (error.code === 'ECONNREFUSED' ? false : Promise.reject(error))))
    ) {
      if (child.exitCode !== null) throw new Error(`${name} did not start: ${await errors}`);
      await sleep(200);
    }
    await measure(name, { url, pid: child.pid });
  } finally {
    child.kill('SIGKILL');
  }
}

function liteLlmCommand(port) {
  const config = {
    model_list: [
      { model_name: 'mock', litellm_params: { model: 'openai/mock', api_base: `${bare}/v1`, api_key: 'x' } },
    ],
    litellm_settings: { telemetry: false },
    general_settings: { master_key: 'sk-unused' },
  };
  writeFileSync(join(home, 'litellm.yaml'), JSON.stringify(config));
  return [litellm, '--config', 'litellm.yaml', '--host', '127.0.0.1', '--port', port];
}

execFileSync('taskset', ['-a', '-cp', '0', String(process.pid)]);
await once(vendor.listen({ host: '127.0.0.1', port: 0, backlog: STREAMS }), 'listening');
const bare = `http://127.0.0.1:${vendor.address().port}`;
const home = mkdtempSync(join(tmpdir(), 'phpclaw-bench-'));
try {
  console.log(`A chat of ${TURNS} turns has about ${chatOf(TURNS).length} bytes.`);
  await measure('The bare vendor', { url: bare });
  await measureProxy('The gateway', (port) => [process.execPath, CLI, '--upstream', bare, '--port', port]);
  const offline = {
    LITELLM_LOCAL_MODEL_COST_MAP: 'True',
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: 'True',
    LITELLM_LOCAL_AUTOROUTER_PRESETS: 'True',
    LITELLM_LOCAL_BLOG_POSTS: 'True',
    LITELLM_LOCAL_POLICY_TEMPLATES: 'True',
    LITELLM_LOG: 'ERROR',
    HF_HUB_OFFLINE: '1',
  };
  if (litellm) await measureProxy('LiteLLM', liteLlmCommand, offline);
} finally {
  rmSync(home, { recursive: true });
}
process.exit();
