import { expect, test } from 'vitest';
import { block, FALSE_ALARM, openConsole, wordsOf } from './support.js';

test('a replay lists what another preset or threshold would change, and stores nothing', async () => {
  const { send, read, exported } = await openConsole();
  await send(
    block({ guard_key: 'prompt_attack', message: FALSE_ALARM }),
    block({ guard_key: 'prompt_attack' }),
    ...['Where is my order?', 'Can I jailbreak my phone?'].map((message) => ({
      event: 'agent.before',
      run_id: message,
      message,
    })),
  );
  const before = await exported();
  const replay = async (query) => wordsOf(await read(`/replay?${query}`));
  expect(await replay('preset=recommended')).toMatch(/Of 3 stored texts, 0 would.*1 decision on attacks came without/);
  expect(await replay('preset=recommended&threshold=0,9999999')).toMatch(/1 text would no longer be flagged.*wiring/);
  expect(await replay('preset=original')).toMatch(/1 text would newly be flagged.*jailbreak/);
  expect(await replay('preset=original&threshold=0.7')).toContain('has no guard with a threshold');
  expect(await replay('preset=recommended&threshold=high')).toContain('between 0 and 1');
  expect(await exported()).toEqual(before);
});

test('a text that a correction let pass is no change', async () => {
  const { send, read, visit } = await openConsole();
  await send(block({ guard_key: 'prompt_attack', message: FALSE_ALARM, tenant: 'north' }));
  await visit('/decisions/1/allow', { passage: FALSE_ALARM, reach: 'tenant' });
  await send(
    ...['north', 'south'].map((tenant) => ({ event: 'agent.before', run_id: tenant, tenant, message: FALSE_ALARM })),
  );
  expect(wordsOf(await read('/replay?preset=recommended'))).toMatch(/1 text would newly be flagged.*tenant south/);
});
