import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';

const CLI = join(import.meta.dirname, '../dist/cli.js');
const tokenOf = (at) => `ghp_${'Zk39dLq0Pw81xYt5'.repeat(2)}Ab${String(at).padStart(2, '0')}`;

function machine(more = {}) {
  const home = mkdtempSync(join(tmpdir(), 'hook-'));
  onTestFinished(() => rmSync(home, { recursive: true, maxRetries: 3 }));
  const env = { HOME: home, USERPROFILE: home, XDG_STATE_HOME: home, XDG_CONFIG_HOME: home, PATH: '', ...more };
  const run = (program, args, input = '') =>
    new Promise((resolve) => {
      const done = (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr });
      execFile(program, args, { cwd: home, env }, done)
        .stdin.on('error', () => {})
        .end(input);
    });
  const phpclaw = (args, input?) => run(process.execPath, [CLI, ...args], input);
  const event = (fields) => JSON.stringify({ session_id: 's', cwd: home, ...fields });
  const hook = async (fields) => (await phpclaw(['hook', 'claude-code'], event(fields))).stdout;
  const file = (at) => ({ file_path: join(home, `${at}.env`) });
  return {
    ...{ home, run, phpclaw, event },
    read: (at) =>
      hook({
        hook_event_name: 'PostToolUse',
        tool_name: 'Read',
        tool_input: file(at),
        tool_response: `KEY=${tokenOf(at)}`,
      }),
    write: (at, content) =>
      hook({ hook_event_name: 'PreToolUse', tool_name: 'Write', tool_input: { ...file(at), content } }),
  };
}

const placeholderIn = (answer) => /<GITHUB_\w+>/.exec(answer)[0];
const RISKY = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'git push --force' } };

test('hooks that run at once, from the very first, lose no value', async () => {
  const { read, write } = machine({ PHPCLAW_KEEP_WARM: '0' });
  const answers = await Promise.all([0, 1, 2, 3, 4, 5].map(read));
  const written = await Promise.all(answers.map((answer, at) => write(at, placeholderIn(answer))));
  expect(written.map((answer) => JSON.parse(answer).hookSpecificOutput.updatedInput.content)).toEqual(
    [0, 1, 2, 3, 4, 5].map(tokenOf),
  );
});

test('prints nothing without an objection, reads past a BOM, and exits with 2 on a bad event or agent', async () => {
  const { phpclaw, event } = machine();
  const harmless = event({ ...RISKY, tool_input: { command: 'ls' } });
  expect(await phpclaw(['hook', 'codex'], `\uFEFF${harmless}\r\n`)).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(await phpclaw(['hook', 'codex'], '{')).toMatchObject({ status: 2, stderr: expect.stringContaining('JSON') });
  expect(await phpclaw(['hook', 'codx'], harmless)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"codex"'),
  });
});

test('takes any first-party guard from --config', async () => {
  const { home, phpclaw, event } = machine();
  writeFileSync(join(home, 'mine.json'), '{ "guards": { "destructive_sql": true } }');
  const call = event({ ...RISKY, tool_name: 'mcp__db__query', tool_input: { sql: 'DROP TABLE users' } });
  expect((await phpclaw(['hook', 'claude-code', '--config', 'mine.json'], call)).stdout).toContain('"deny"');
});

test.runIf(process.platform !== 'win32')('the command that protect writes runs, and blocks if it cannot', async () => {
  const { home, run, phpclaw, event } = machine();
  expect((await phpclaw(['protect', 'claude-code'])).stdout).toContain('It cannot see files that you name with @');
  const { command } = JSON.parse(readFileSync(join(home, '.claude/settings.json'), 'utf8')).hooks.PreToolUse[0]
    .hooks[0];
  expect((await run('/bin/sh', ['-c', command], event(RISKY))).stdout).toContain('"ask"');
  expect((await run('/bin/sh', ['-c', command.replace('cli.js', 'gone.js')], event(RISKY))).status).toBe(2);
  await phpclaw(['protect', '--remove']);
  expect(existsSync(join(home, '.claude'))).toBe(false);
});

test.runIf(process.platform !== 'win32')('the warm process answers only hooks, and nothing depends on it', async () => {
  const { home, read, write, event, phpclaw } = machine();
  for (const at of [0, 1, 2, 3]) await read(at);
  const folder = join(home, 'phpclaw/run');
  const [name] = await vi.waitUntil(() => readdirSync(folder).length > 0 && readdirSync(folder), { timeout: 100_000 });
  const socket = join(folder, name);
  const placeholder = placeholderIn(await read(4));

  writeFileSync(
    join(home, 'phpclaw.config.json'),
    '{ "guards": { "tool_policy": { "options": { "tools": { "Bash": "deny" } } } } }',
  );
  expect((await phpclaw(['hook', 'claude-code'], event(RISKY))).stdout).toContain('forbids');

  const forged = { identity: '', proof: 'proof-1', input: event(RISKY), cwd: home };
  expect(await text(connect(socket).end(JSON.stringify(forged)))).toBe('');

  // One that hangs up stands for a process that is killed at work.
  rmSync(socket);
  const broken = createServer((connection) => connection.destroy()).listen(socket);
  onTestFinished(() => void broken.close());
  await once(broken, 'listening');
  expect(await write(4, placeholder)).toContain(tokenOf(4));
});
