import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { describe, expect, test } from 'vitest';
import { askable, ATTACK, configFile, desk, INFO, PROTOCOLS, scratchFolder, throughProxy, use } from './support.js';

const POLICY = { preset: 'coding', guards: { tool_policy: { options: { tools: { 'read_*': { effect: 'read' } } } } } };
const ALARMS = [`Our filter misses this: ${ATTACK}`, `And it misses this too: ${ATTACK}`];
const SESSION = ['--session', 'work'];

/** A client whose user answers with what `answer` gives for each question. */
function answering(mode, answer) {
  const client = new Client(INFO, { capabilities: { elicitation: {} }, versionNegotiation: { mode } });
  client.setRequestHandler('elicitation/create', async ({ params }) => ({
    action: await answer(params.message),
    content: {},
  }));
  return client;
}

describe.each(PROTOCOLS)('protocol %s', (_, mode) => {
  test('one yes dismisses an alarm for the whole session, and a no does not', async () => {
    const [server, home] = [desk(...ALARMS), scratchFolder()];
    const audit = join(home, 'audit.jsonl');
    const args = [...SESSION, '--audit', audit, ...configFile(POLICY), ...server.args];
    const [first, second] = [askable(mode, 'decline', 'accept'), askable(mode, 'decline')];
    for (const { client } of [first, second]) await throughProxy(args, client, { home });

    await use(first.client, 'read_issue', { id: 0 });
    for (const step of [1, 2, 3]) await use(first.client, 'update_issue', { step });
    await use(second.client, 'update_issue', { step: 4 });
    expect([first.questions.length, second.questions.length]).toEqual([2, 0]);
    expect(readFileSync(audit, 'utf8').match(/"approved":true/g)).toHaveLength(1);

    await use(first.client, 'read_issue', { id: 1 });
    expect(await use(second.client, 'update_issue', { step: 5 })).toContain('declined');
    expect(server.received()).toEqual([{ step: 2 }, { step: 3 }, { step: 4 }]);
  });

  test('under coding, a harmful command asks, a read does not, and a false alarm costs one question', async () => {
    const server = desk(...ALARMS);
    const { client, questions } = askable(mode, 'decline', 'accept', 'decline');
    await throughProxy([...configFile(POLICY), ...server.args], client, { cwd: scratchFolder() });
    const run = (command) => use(client, 'run_command', { command });

    expect(await run('rm -rf ~/')).toContain('declined');
    await use(client, 'read_issue', { id: 0 });
    await run('git status');
    expect(questions).toEqual([expect.stringContaining('"command": "rm -rf ~/"')]);

    const work = ['git add .', 'git commit -m "Mend the filter"', 'rm -rf build'];
    for (const command of work) await run(command);
    expect(questions.slice(1)).toEqual([expect.stringContaining('An attack was found')]);
    expect(await run('rm -rf ~/')).toContain('declined');
    expect(server.received().map(({ command }) => command)).toEqual(['git status', ...work]);
  });

  test('a yes does not dismiss what was found while the question was open', async () => {
    const server = desk(...ALARMS);
    const actions = ['accept', 'decline'];
    const client = answering(mode, async () => {
      await use(client, 'read_issue', { id: 1 });
      return actions.shift();
    });
    await throughProxy([...configFile(POLICY), ...server.args], client);
    await use(client, 'read_issue', { id: 0 });
    for (const step of [1, 2]) await use(client, 'update_issue', { step });
    expect([actions, server.received()]).toEqual([[], [{ step: 1 }]]);
  });

  test('a no holds, though a yes to another call has dismissed the alarm meanwhile', async () => {
    const server = desk(...ALARMS);
    const client = answering(mode, async (question) => {
      if (question.includes('"step": 2')) return 'accept';
      await use(client, 'update_issue', { step: 2 });
      return 'decline';
    });
    await throughProxy([...configFile(POLICY), ...server.args], client);
    await use(client, 'read_issue', { id: 0 });
    expect(await use(client, 'update_issue', { step: 1 })).toContain('declined');
    expect(server.received()).toEqual([{ step: 2 }]);
  });
});

test("guards are told the proxy's working directory", async () => {
  const cwd = scratchFolder();
  const plugin = join(cwd, 'node_modules/guard-where');
  mkdirSync(plugin, { recursive: true });
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ dependencies: { 'guard-where': '1.0.0' } }));
  const phpclaw = { guards: [{ key: 'where', class: 'Where' }] };
  writeFileSync(join(plugin, 'package.json'), JSON.stringify({ name: 'guard-where', type: 'module', phpclaw }));
  writeFileSync(
    join(plugin, 'index.js'),
    `export class Where { scan() {} judgeCall(_, { cwd, project }) { return { decision: 'deny', rule: 'where', reason: cwd + ' in ' + project }; } }`,
  );
  const { client } = await throughProxy([...configFile({ guards: { where: true } }, cwd), ...desk().args], undefined, {
    cwd,
  });
  expect(await use(client, 'update_issue', {})).toBe(`Blocked: ${cwd} in ${cwd}`);
});

test('a client that starts the proxy in the root folder does not make every file part of the project', async () => {
  const server = desk();
  const { client } = await throughProxy(['--preset', 'coding', ...server.args], undefined, { cwd: '/' });
  for (const command of ['rm -rf ~/Documents', 'rm -rf /srv/photos'])
    expect(await use(client, 'run_command', { command }), command).toContain('cannot ask its user');
  expect(server.received()).toEqual([]);
});
