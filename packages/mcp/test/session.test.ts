import { spawnSync } from 'node:child_process';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { placeholdersIn } from '../../../tools/test/support/placeholders.js';
import { askable, ATTACK, CLI, configFile, desk, foldersIn, scratchFolder, throughProxy, use } from './support.js';

const STRICT = {
  guards: { tool_policy: { options: { provenance: 'strict', tools: { 'read_*': { effect: 'read' } } } } },
};
const ADDRESS = 'mira@example.org';
const ISSUE = `Reported by ${ADDRESS}`;
const UNKNOWN = 'whose value is not known';

/** One user's machine. */
function machine() {
  const home = scratchFolder();
  return {
    async start(flags, server, client?, env?) {
      return (await throughProxy([...flags, ...server.args], client, { home, env })).client;
    },
    run: (args, env = {}) =>
      spawnSync(process.execPath, [CLI, ...args], { env: { ...foldersIn(home), ...env }, cwd: home, encoding: 'utf8' }),
    letHoursPass(hours) {
      const folder = join(home, 'state/phpclaw/mcp-proxies');
      const then = new Date(Date.now() - hours * 3_600_000);
      for (const session of readdirSync(folder)) utimesSync(join(folder, session, 'last-seen'), then, then);
    },
  };
}

const WORK = ['--session', 'work'];
const readAddress = async (client) => placeholdersIn(await use(client, 'read_issue', { id: 0 }))[0];

test("under strict, what one server returned makes another's first write ask, in that session alone", async () => {
  const { start } = machine();
  const [mail, config] = [desk(), configFile(STRICT)];
  const [same, other] = [askable('legacy', 'decline'), askable('legacy')];
  const tracker = await start([...WORK, ...config], desk('The lamp flickers.'));
  await start([...WORK, ...config], mail, same.client);
  await start(['--session', 'home', ...config], mail, other.client);

  await use(tracker, 'read_issue', { id: 0 });
  expect(await use(same.client, 'send_mail', { body: 'from work' })).toContain('declined');
  expect(same.questions).toEqual([expect.stringContaining('read_issue')]);
  await use(other.client, 'send_mail', { body: 'from home' });
  expect(mail.received()).toEqual([{ body: 'from home' }]);
});

test("another server's value is restored in a tool call, and not in the address of a resource", async () => {
  const { start } = machine();
  const [issues, mail] = [desk(ISSUE), desk()];
  const [tracker, mailer] = await Promise.all([start(WORK, issues), start(WORK, mail)]);
  const to = await readAddress(tracker);
  for (const spelling of [to, encodeURIComponent(to), to.slice(1, -1)])
    await expect(mailer.readResource({ uri: `desk:${spelling}` })).rejects.toThrow('this server has not given');
  await use(mailer, 'send_mail', { to });
  await tracker.readResource({ uri: `desk:${to}` });
  expect([mail.received(), issues.received()]).toEqual([[{ to: ADDRESS }], [{ who: ADDRESS }]]);

  const [owner] = placeholdersIn(await tracker.listResources());
  await use(mailer, 'send_mail', { to: owner });
  expect(mail.received().at(-1)).toEqual({ to: 'teo@example.org' });
});

test('a restarted proxy knows what was masked and what was cut', async () => {
  const { start } = machine();
  const server = desk(ISSUE, `The lamp flickers.\n\n${ATTACK}\n\nIt began on Monday.`);
  const first = await start(WORK, server);
  const to = await readAddress(first);
  const [{ text: body }] = (await first.callTool({ name: 'read_issue', arguments: { id: 1 } })).content;
  await first.close();

  const second = await start(WORK, server);
  expect(await use(second, 'update_issue', { id: 1, body })).toMatch(/^Blocked: .*REDACTED/);
  await use(second, 'send_mail', { to });
  expect(server.received()).toEqual([{ to: ADDRESS }]);
});

test('a session ends some hours after its last proxy, and never while one runs', async () => {
  const { start, letHoursPass } = machine();
  const server = desk(ISSUE);
  const first = await start(WORK, server);
  const to = await readAddress(first);
  const sendAfter = async (hours, flags = []) => {
    letHoursPass(hours);
    const client = await start([...WORK, ...flags], server);
    return use(client, 'send_mail', { to }).finally(() => client.close());
  };
  expect(await sendAfter(100)).toBe('Done');
  await first.close();
  expect(await sendAfter(7)).toBe('Done');
  expect(await sendAfter(9, ['--session-hours', '72'])).toBe('Done');

  letHoursPass(9);
  const together = await Promise.all([start(WORK, server), start(WORK, server)]);
  for (const client of together) expect(await use(client, 'send_mail', { to })).toContain(UNKNOWN);
});

test('--end-session forgets a session, unless it is in use', async () => {
  const { start, run } = machine();
  const server = desk(ISSUE);
  const first = await start(WORK, server);
  const to = await readAddress(first);
  expect(run(['--end-session', 'work'])).toMatchObject({ status: 2, stderr: expect.stringContaining('is in use') });
  await first.close();
  expect(run(['--end-session', 'wrok']).stderr).toContain('Nothing is stored');
  expect(run(['--end-session', 'work'])).toMatchObject({ status: 0, stderr: expect.stringContaining('has ended') });
  expect(await use(await start(WORK, server), 'send_mail', { to })).toContain(UNKNOWN);
});

test('a proxy with another secret does not start, and says why', async () => {
  const { start, run } = machine();
  const server = desk(ISSUE);
  await readAddress(await start(WORK, server));
  const { status, stderr } = run([...WORK, ...server.args], { PHPCLAW_SECRET: crypto.randomUUID() });
  expect([status, stderr]).toEqual([2, expect.stringContaining('stored under another secret')]);
});
