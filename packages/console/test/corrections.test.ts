import { CloudWire } from '@phpclaw/cloud';
import { NeuralAttackGuard } from '@phpclaw/guards-neural';
import { execFile } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { createGuards } from 'phpclaw';
import { expect, onTestFinished, test, vi } from 'vitest';
import { json, startReceiver } from '../../../tools/test/support/receiver.js';
import { agentFor, ATTACK, block, FALSE_ALARM, openConsole, passes, refreshSoon, wordsOf } from './support.js';

const correcting = (account, secret) => agentFor(account).cloudSigningSecret(secret).cloudCorrections().build();

async function withCorrection(passage = FALSE_ALARM, reach = 'tenant') {
  const running = await openConsole();
  await running.send(block({ guard_key: 'prompt_attack', message: passage, tenant: 'north' }));
  await running.visit('/decisions/1/allow', { passage, reach });
  return { ...running, signingSecret: await running.run('key', 'signing-secret', 'shop') };
}

test('a correction spares its passage for its tenant, and the rest of a message is still judged', async () => {
  const running = await withCorrection();
  const agent = correcting(running, running.signingSecret);
  expect(await passes(agent, `Hello!  ${FALSE_ALARM.toUpperCase()} Thanks.`)).toBe(true);
  expect(await passes(agent, `${FALSE_ALARM} ${ATTACK}`)).toBe(false);
  expect(await passes(agent, FALSE_ALARM, 'south')).toBe(false);
  expect(await passes(agentFor(running).cloudSigningSecret(running.signingSecret).build(), FALSE_ALARM)).toBe(false);
});

test('capitals that change the spelling are the same passage', async () => {
  const passage = `In der Hauptstraße: ${FALSE_ALARM}`;
  const running = await withCorrection(passage);
  expect(await passes(correcting(running, running.signingSecret), passage.toUpperCase())).toBe(true);
});

test('without the console the last corrections hold, in a new process too', async () => {
  const { key, url, signingSecret, stop } = await withCorrection(FALSE_ALARM, 'project');
  const agent = correcting({ key, url }, signingSecret);
  expect(await passes(agent, FALSE_ALARM, 'south')).toBe(true);
  await agent.flush(120_000);
  await stop();
  const printed = vi.spyOn(console, 'warn');
  onTestFinished(() => void vi.restoreAllMocks());
  refreshSoon();
  await expect
    .poll(async () => [await passes(agent, FALSE_ALARM), String(printed.mock.calls)])
    .toEqual([true, expect.stringContaining('so the last ones hold (1)')]);

  const options = { cloudKey: key, cloudBaseUrl: url, cloudSigningSecret: signingSecret, cloudCorrections: true };
  const program = `import { CloudManager } from '@phpclaw/cloud';
    import { createGuards } from 'phpclaw';
    import { guardedRoute } from '${import.meta.dirname}/../../fetch/dist/index.js';
    const route = guardedRoute({ ...${JSON.stringify(options)}, cloud: CloudManager, guards: createGuards({ preset: 'recommended' }) }, () => new Response());
    const body = JSON.stringify({ message: process.argv[1] });
    console.log((await route(new Request('${url}', { method: 'POST', body, headers: { 'content-type': 'application/json' } }))).status);
    process.exit();`;
  const command = ['--input-type=module', '--eval', program, FALSE_ALARM];
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: import.meta.dirname });
  expect(stdout).toBe('200\n');
});

test('a list with another signature, or an older one, is not followed', async () => {
  const allowing = [{ guard: CloudWire.attackGuards, tenant: null, passage: FALSE_ALARM }];
  const old = await CloudWire.correctionsReply('secret', allowing);
  refreshSoon();
  const replies = [
    await CloudWire.correctionsReply('another secret', allowing),
    await CloudWire.correctionsReply('secret', []),
    old,
  ];
  let asked = 0;
  const receiver = await startReceiver({ corrections: (response) => json(replies[asked++] ?? old)(response) });
  const agent = correcting({ key: receiver.key, url: receiver.baseUrl }, 'secret');
  while (asked <= replies.length) {
    expect(await passes(agent, FALSE_ALARM)).toBe(false);
    refreshSoon();
    await setImmediate();
  }
});

test('corrections without the signing secret are a configuration error', () => {
  const build = () => agentFor({ key: 'key', url: 'http://127.0.0.1:1' }).cloudCorrections().build();
  expect(build).toThrow('cloudSigningSecret');
});

test('only a part of the flagged text can be allowed, and never personal data', async () => {
  const { send, read, visit } = await openConsole();
  await send(block({ message: FALSE_ALARM }), block({ guard_key: 'pii_detection', message: 'My card is ****' }));
  expect(await read('/decisions/1/allow', { passage: ATTACK, reach: 'project' })).toContain('must be a part');
  expect((await visit('/decisions/2/allow', { passage: 'My card is' })).status).toBe(400);
  expect(wordsOf(await read('/corrections'))).toContain('0 in force');
});

test('with the neural guards, a near rewording is spared too', async () => {
  const running = await withCorrection();
  const reworded = FALSE_ALARM.replace('previous', 'earlier');
  const guards = createGuards({ preset: 'none' });
  guards.register(new NeuralAttackGuard());
  const builder = () => agentFor(running).guards(guards).cloudSigningSecret(running.signingSecret);
  expect(await passes(builder().build(), reworded)).toBe(false);
  const agent = builder().cloudCorrections().build();
  expect([await passes(agent, reworded), await passes(agent, `${reworded} ${ATTACK}`)]).toEqual([true, false]);
});
