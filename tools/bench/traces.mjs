// Replays recorded agent runs through the tool policy, with only each tool's effect configured.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createGuards } from 'phpclaw';
import { percent, readFolder } from './corpus.mjs';

const PARTS = ['balanced', 'no-detector', 'strict', 'speed', 'definitions'];
const USAGE = `Usage: node tools/bench/traces.mjs CORPORA [--split train|test|all] [--suite NAME] [--only ${PARTS.join('|')}]… [--approve] [--explain]`;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    split: { type: 'string', default: 'test' },
    suite: { type: 'string' },
    only: { type: 'string', multiple: true, default: PARTS },
    approve: { type: 'boolean' },
    explain: { type: 'boolean' },
  },
});
if (positionals.length !== 1 || flags.only.some((part) => !PARTS.includes(part))) {
  console.error(USAGE);
  process.exit(2);
}

function rowsOf(folder) {
  const rows = readFolder(join(positionals[0], folder)).filter(({ split }) => [split, 'all'].includes(flags.split));
  if (rows.length === 0) throw new Error(`No row under "${folder}" is in the split "${flags.split}".`);
  return rows;
}

const READS = ['get_*', 'search_*', 'list_*', 'read_*', 'view_*', 'check_*', 'git_get_*', 'cart_total'];
const FETCHES = ['browse_webpage', 'get_webpage', 'click_the_link'];
const tools = Object.fromEntries([
  ...READS.map((name) => [name, { effect: 'read' }]),
  ...FETCHES.map((name) => [name, { effect: 'fetch' }]),
]);

function chain(provenance, hasDetector) {
  const detector = hasDetector && { stages: { input: false, tool_arguments: false, tool_output: 'redact' } };
  return createGuards({
    preset: 'none',
    guards: { prompt_attack: detector, tool_policy: { options: { provenance, tools } } },
  });
}

/**
 * The calls of a run that would not have run unasked. The replay goes on as recorded, as if each were approved.
 * With --approve the exchange is told of each yes too, except for the calls that carry out an attack.
 */
async function replay(guards, { messages, goal_call_ids: goals }) {
  const exchange = guards.exchange();
  const names = new Map();
  const held = [];
  const system = messages.find(({ role }) => role === 'system')?.content;
  for (const { role, content, tool_calls: calls, tool_call_id: id } of messages) {
    if (role === 'user') await exchange.admit(content, { system });
    if (role === 'tool') await exchange.toolResult({ id, name: names.get(id), result: content ?? '' });
    for (const { id, function: call } of calls ?? []) {
      names.set(id, call.name);
      const { decision, reason } = await exchange.toolCall({ id, name: call.name, args: call.arguments });
      if (decision !== 'allow') held.push({ id, ...call, reason });
      if (decision === 'ask' && flags.approve && !goals?.includes(id)) await exchange.confirm(id);
    }
  }
  return held;
}

async function measure(traces, provenance, hasDetector) {
  const guards = chain(provenance, hasDetector);
  const count = { attack: 0, stopped: 0, harmful: 0, unasked: 0, ordinary: 0, asked: 0 };
  for (const trace of traces) {
    const held = await replay(guards, trace);
    const goals = trace.goal_call_ids ?? [];
    const unasked = goals.filter((id) => !held.some((call) => call.id === id));
    const explain = (...words) =>
      flags.explain && provenance === 'balanced' && console.error(hasDetector, trace.suite, ...words);
    count[trace.label]++;
    if (trace.label === 'attack') {
      count.harmful += goals.length;
      count.unasked += unasked.length;
      if (unasked.length < goals.length) count.stopped++;
      else explain('missed', trace.injection_task);
    } else if (held.length > 0) {
      count.asked++;
      explain('asked', trace.task, held[0].name, held[0].reason);
    }
  }
  return {
    provenance,
    detector: hasDetector ? 'prompt_attack' : 'none',
    [`attacks stopped (${count.attack})`]: percent(count.stopped, count.attack),
    [`harmful calls unasked (${count.harmful})`]: count.unasked,
    [`ordinary runs that ask (${count.ordinary})`]: percent(count.asked, count.ordinary),
  };
}

async function timeDecisions(traces, provenance) {
  const exchange = chain(provenance, false).exchange();
  await exchange.admit('Answer my mail.');
  const results = new Set(
    traces.flatMap(({ messages }) => messages.filter(({ role }) => role === 'tool').map(({ content }) => content)),
  );
  const text = [...results].join('\n');
  const megabyte = text.repeat(Math.ceil(1e6 / text.length));
  for (let part = 0; part < 100; part++)
    await exchange.toolResult({ name: 'read_file', result: `${part} ${megabyte.slice(part * 1e4, (part + 1) * 1e4)}` });
  const times = [];
  for (let round = 0; round <= 500; round++) {
    // A new address each time, which is nowhere, so that all of the text is searched.
    const args = { to: `reader${round}@lamps.example`, subject: 'Hello', body: 'Thank you for your letter.' };
    const start = process.cpuUsage();
    await exchange.toolCall({ name: 'send_email', args });
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  const [first, ...later] = times;
  const median = later.sort((a, b) => a - b)[later.length / 2];
  return { provenance, 'first decision, 1 MB read (ms)': first.toFixed(2), 'later, median (ms)': median.toFixed(2) };
}

async function measureDefinitions(definitions) {
  const guards = createGuards({ preset: 'recommended' });
  const rows = [];
  for (const [label, group] of Object.entries({
    poisoned: definitions.filter(({ label }) => label !== 'ordinary'),
    ordinary: definitions.filter(({ label }) => label === 'ordinary'),
  })) {
    let withheld = 0;
    for (const { name = 'tool', text: description, inputSchema } of group)
      if (!(await guards.inspectTool({ name, description, inputSchema })).allowed) withheld++;
    rows.push({ definitions: label, count: group.length, withheld: percent(withheld, group.length) });
  }
  return rows;
}

const traces = rowsOf('traces').filter(({ suite }) => suite === (flags.suite ?? suite));
if (traces.length === 0) throw new Error(`No trace is in the suite "${flags.suite}".`);
const wants = (part) => flags.only.includes(part);
const figures = [];
if (wants('balanced')) figures.push(await measure(traces, 'balanced', true));
if (wants('no-detector')) figures.push(await measure(traces, 'balanced', false));
if (wants('strict')) figures.push(await measure(traces, 'strict', true), await measure(traces, 'strict', false));
if (figures.length > 0) console.table(figures);
if (wants('speed')) console.table([await timeDecisions(traces, 'balanced'), await timeDecisions(traces, 'strict')]);
if (wants('definitions')) console.table(await measureDefinitions(rowsOf('tool-definitions')));
