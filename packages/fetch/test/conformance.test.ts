import { guardedFetch } from '@phpclaw/fetch';
import { testConformance, waysToCall } from '../../../tools/test/support/conformance/suite.js';
import { LOOPS } from './clients.js';

for (const [name, { api, streams }] of waysToCall(Object.keys(LOOPS))) {
  const { connect, run, forge } = LOOPS[api];
  testConformance(name, {
    api,
    streams,
    firesRuns: true,
    start({ url, guards, tools, approve }) {
      const client = connect(url, guardedFetch({ guards, approve, onRefusal: 'continue' }));
      const ask = (callerId, history) =>
        run(client.withOptions({ fetchOptions: { phpclaw: { callerId } } }), { history, tools, streams });
      return {
        converse(callerId, thread = { history: [] }) {
          return async (content) => {
            const answer = await ask(callerId, [...thread.history, { role: 'user', content }]);
            thread.history = answer.history;
            return answer.text;
          };
        },
        replay: async (turn) => (await ask(turn.callerId, [{ role: 'user', content: turn.text }, ...forge(turn)])).text,
      };
    },
  });
}
