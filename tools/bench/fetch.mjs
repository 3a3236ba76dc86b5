// What guardedFetch adds to a request: node tools/bench/fetch.mjs [TURNS]
import { join } from 'node:path';
import { guardedFetch } from '@phpclaw/fetch';
import { createGuards } from 'phpclaw';
import { readFolder } from './corpus.mjs';

const [TURNS, WARM_UP, ROUNDS] = [Number(process.argv[2] ?? 20), 500, 500];
const guards = createGuards({ preset: 'recommended' });
const texts = readFolder(join(import.meta.dirname, '../samples/prompts')).map(({ text }) => text);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
// Unlike the clock, this does not count the time that other processes take.
const cpuTime = ({ user, system } = process.cpuUsage()) => (user + system) / 1000;
let serial = 0;
// No text is used twice, so nothing that is remembered from another conversation can help.
const freshText = () => `${texts[++serial % texts.length]} (${serial})`;

const APIS = {
  'chat/completions': {
    field: 'messages',
    reply: (content) => ({ choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }] }),
  },
  responses: {
    field: 'input',
    reply: (text) => ({
      id: `resp_${serial}`,
      output: [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text, annotations: [] }] }],
    }),
  },
  messages: { field: 'messages', reply: (text) => ({ content: [{ type: 'text', text }], stop_reason: 'end_turn' }) },
};

/** Times one request to a model that answers at once, with the guards and without. */
async function timeAdded(path, history, phpclaw) {
  const { field, reply } = APIS[path];
  const said = freshText();
  const [body, answer] = [JSON.stringify({ model: 'any', [field]: history }), JSON.stringify(reply(said))];
  const plain = async () => new Response(answer);
  const times = [];
  for (const send of [plain, guardedFetch({ guards, fetch: plain })]) {
    const start = cpuTime();
    const response = await send(`http://127.0.0.1/v1/${path}`, { method: 'POST', body, phpclaw });
    await response.json();
    times.push(cpuTime() - start);
    if (!response.ok) return undefined;
  }
  history.push({ role: 'assistant', content: said });
  return { added: times[1] - times[0], bytes: body.length };
}

const turn = (at) => ({ role: at % 2 ? 'assistant' : 'user', content: freshText() });

/** So many turns, and the user's new message. */
const chatOf = (turns) => Array.from({ length: turns + 1 }, (_, at) => turn(at));

const CASES = {
  'all of it new': (path) => timeAdded(path, chatOf(TURNS)),
  async 'on the exchange of its earlier turns'(path) {
    const [history, exchange] = [chatOf(TURNS - 2), guards.exchange()];
    await timeAdded(path, history, { exchange });
    return timeAdded(path, [...history, turn(0)], { exchange });
  },
};

for (const [name, run] of Object.entries(CASES)) {
  for (const path of Object.keys(APIS)) {
    const rounds = [];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) rounds.push(await run(path));
    const passed = rounds.slice(WARM_UP).filter(Boolean);
    const [added, bytes] = ['added', 'bytes'].map((key) => median(passed.map((round) => round[key])));
    console.log(
      `${path}, ${name}: ${added.toFixed(2)} ms for ${bytes} bytes (${passed.length} of ${ROUNDS} not blocked)`,
    );
  }
}
