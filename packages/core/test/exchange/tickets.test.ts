import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGuards, exactJson, FolderStore } from 'phpclaw';
import { expect, onTestFinished, test, vi } from 'vitest';

const secret = 'a secret that all instances share';
const MIRA = { callerId: 'mira', tenant: 'lamps' };
const YES = { ...MIRA, approved: true };

function folderStore(options?) {
  const folder = mkdtempSync(join(tmpdir(), 'tickets-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return new FolderStore(folder, options);
}

async function pending(args: unknown = { amount: 900 }, guards = createGuards({ secret })) {
  const exchange = guards.exchange({ ...MIRA, approveLater: true, requestId: 'run-1' });
  const { ticket } = await exchange.toolCall({ id: 'c1', name: 'refund', args, needsApproval: true });
  return { guards, exchange, ticket };
}

function travel(seconds) {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + seconds * 1000);
  onTestFinished(() => clock.mockRestore());
}

test('a ticket gives the real values and every digit, and shows neither', async () => {
  const guards = createGuards({ secret });
  const exchange = guards.exchange({ ...MIRA, approveLater: true });
  const { text } = await exchange.admit('mira@example.org');
  const args = `{"to":"${text}","order":9007199254740993}`;
  const { ticket } = await exchange.toolCall({ name: 'refund', args, needsApproval: true });
  expect(Buffer.from(ticket.slice(5), 'base64url').includes('mira')).toBe(false);
  const redeemed = await createGuards({ secret }).redeem(ticket, YES);
  expect(exactJson.stringify(redeemed.args)).toBe('{"to":"mira@example.org","order":9007199254740993}');
});

test.each([
  ['another caller', { callerId: 'teo' }, 'another caller'],
  ['no tenant', { tenant: undefined }, 'another caller'],
  ['another tool', { name: 'pay' }, 'another tool'],
  ['other arguments', { args: { amount: 9000 } }, 'other arguments'],
])('with %s it is refused, and not used up', async (_, change, cause) => {
  const { guards, ticket } = await pending();
  const refusal = { code: 'invalid_ticket', message: expect.stringContaining(cause) };
  await expect(guards.redeem(ticket, { ...YES, ...change })).rejects.toMatchObject(refusal);
  expect(await guards.redeem(ticket, { ...YES, name: 'refund', args: '{"amount": 900.0}' })).toMatchObject({
    decision: 'allow',
  });
});

test('a no uses it up too, and the event says what was answered', async () => {
  const { guards, ticket } = await pending();
  const emit = vi.fn();
  await expect(guards.redeem(ticket, MIRA)).rejects.toThrow('needs "approved"');
  expect(await guards.redeem(ticket, { ...MIRA, approved: false, emit })).toEqual({
    ...{ decision: 'deny', id: 'c1', name: 'refund' },
    reason: expect.stringContaining('declined'),
  });
  await expect(guards.redeem(ticket, { ...YES, emit })).rejects.toThrow('used already');
  expect(emit.mock.calls).toMatchObject([['guard.asked', { approved: false, run_id: 'run-1', tool_name: 'refund' }]]);
});

test('of many that redeem it at once through a store, one wins', async () => {
  const { ticket } = await pending();
  const store = folderStore();
  const redeem = () => createGuards({ secret }).redeem(ticket, { ...YES, store });
  const outcomes = await Promise.allSettled(Array.from({ length: 8 }, redeem));
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  await expect(redeem()).rejects.toThrow('used already');
});

test('another process takes it only with a store', async () => {
  const { guards, ticket } = await pending();
  delete globalThis[Symbol.for('phpclaw.process')];
  await expect(guards.redeem(ticket, YES)).rejects.toThrow('another process');
  expect(await guards.redeem(ticket, { ...YES, store: folderStore() })).toMatchObject({ decision: 'allow' });
});

test('it ends with its own time, or with the memory of the store', async () => {
  const { guards, ticket } = await pending({}, createGuards({ secret, limits: { ticketSeconds: 3600 } }));
  travel(600);
  await expect(guards.redeem(ticket, { ...YES, store: folderStore({ keepSeconds: 60 }) })).rejects.toThrow(
    'keepSeconds',
  );
  travel(3600);
  await expect(guards.redeem(ticket, YES)).rejects.toThrow('expired');
});

test('nothing else that is sealed passes for a ticket', async () => {
  const { guards, exchange, ticket } = await pending();
  await expect(guards.redeem(await exchange.save(), YES)).rejects.toThrow('no ticket');
  await expect(createGuards({ secret: `${secret}!` }).redeem(ticket, YES)).rejects.toThrow('no ticket');
});
