// One hook call, start to exit, beside `node -e 0`, 200 calls into a session: node tools/bench/hook.mjs
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { answerEvent } from '@phpclaw/coding-agents/hook';

const packages = join(import.meta.dirname, '../../packages');
const home = mkdtempSync(join(tmpdir(), 'hook-'));
Object.assign(process.env, { HOME: home, XDG_STATE_HOME: home, XDG_CONFIG_HOME: home });
const sources = readdirSync(join(packages, 'core/src'), { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFileSync(join(packages, 'core/src', file), 'utf8'));

// Reading certificates would slow every start of Node, and so flatter the ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

let serial = 0;
const event = (hook_event_name, tool_name, tool_input, more) =>
  JSON.stringify({
    session_id: 'bench',
    cwd: home,
    hook_event_name,
    tool_name,
    tool_input,
    tool_use_id: `call_${serial}`,
    ...more,
  });
const before = (command) => (serial++, event('PreToolUse', 'Bash', { command }));
const after = () => {
  const stdout = `${serial++}\n${sources[serial % sources.length]}`;
  return event('PostToolUse', 'Bash', { command: `cat ${serial}.ts` }, { tool_response: { stdout } });
};

for (let call = 0; call < 200; call++) {
  await answerEvent('claude-code', before(`cat ${serial}.ts`));
  await answerEvent('claude-code', after());
}

const hook = [join(packages, 'phpclaw/dist/cli.js'), 'hook', 'claude-code'];
const CASES = {
  'node -e 0': () => [['-e', '0']],
  'Before a command that reads': () => [hook, before('git status')],
  'Before a command that writes': () => [hook, before('npm test')],
  'Before a command with a URL': () => [hook, before('curl -s https://lamps.example/a')],
  'After reading a source file': () => [hook, after()],
};
// The first call starts the process that answers the later ones.
spawnSync(process.execPath, hook, { input: before('ls') });
await setTimeout(3000);

const times = Object.fromEntries(Object.keys(CASES).map((name) => [name, []]));
for (let round = 0; round < 21; round++) {
  for (const [name, make] of Object.entries(CASES)) {
    const [args, input] = make();
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, { input });
    times[name].push(performance.now() - start);
    if (status !== 0 || stderr.length > 0) throw new Error(String(stderr));
  }
}
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
for (const [name, all] of Object.entries(times))
  console.log(`${name}: ${median(all).toFixed(0)} ms, ${(median(all) / median(times['node -e 0'])).toFixed(1)} times`);
rmSync(home, { recursive: true });
