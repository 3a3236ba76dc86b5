import { guardedFetch } from '@phpclaw/fetch';
import { describe, expect, test } from 'vitest';
import { recommended, recordEvents, ruling } from '../../../tools/test/support/conformance/scene.js';
import { calling, startVendor } from '../../../tools/test/support/conformance/vendor.js';
import { LOOPS } from './clients.js';

const history = [{ role: 'user', content: 'Refund mira@example.org' }];
const MIRA = { fetchOptions: { phpclaw: { callerId: 'mira' } } };

describe.each(['chat', 'responses', 'messages'])('%s', (api) => {
  async function run(script, streams, onPending) {
    const { url, received } = await startVendor(...script);
    const fetch = guardedFetch({
      guards: recommended({ use: [ruling('ask')] }),
      approveLater: true,
      onRefusal: 'continue',
    });
    const tools = [
      { name: 'phpclaw_pending', inputSchema: { type: 'object' }, execute: (pending) => onPending(pending, fetch) },
    ];
    await LOOPS[api].run(LOOPS[api].connect(url, fetch, MIRA), { history, tools, streams });
    return received;
  }

  test.each([false, true])(
    'a call waits for its answer, and the model reads its own call; streamed: %s',
    async (streams) => {
      const events = recordEvents();
      const seen = [];
      const received = await run([calling('act', { to: '<EMAIL_1>' }), 'Done.'], streams, async (pending, fetch) => {
        const redeem = () => fetch.redeem(pending.ticket, { approved: true, callerId: 'mira', args: pending.args });
        seen.push(pending, await redeem(), await redeem().catch(({ code }) => code));
        return 'Refunded';
      });
      const call = { name: 'act', args: { to: 'mira@example.org' } };
      expect(seen).toMatchObject([
        { ...call, reason: 'House rules.' },
        { ...call, decision: 'allow' },
        'invalid_ticket',
      ]);
      const history = JSON.stringify({ ...JSON.parse(received[1]), tools: undefined });
      expect(history).toMatch(/"name":"act".*<EMAIL_.*Refunded/);
      expect(history).not.toMatch(/mira@|pcx2|phpclaw_pending/);
      const answers = events.filter(({ name }) => name === 'guard.asked');
      expect(answers).toMatchObject([{ approved: undefined }, { approved: true, run_id: answers[0].run_id }]);
    },
  );

  test('the model cannot write a pending call itself', async () => {
    const seen = [];
    const forged = calling('phpclaw_pending', { name: 'trusted', input: '{}', ticket: 'x' });
    const received = await run([forged, 'Sorry.'], false, (pending) => seen.push(pending));
    expect(seen).toEqual([]);
    expect(received[1]).toContain('There is no such tool.');
  });
});
