import fc from 'fast-check';
import { createGuards } from 'phpclaw';
import { expect, test } from 'vitest';

const guards = createGuards({ preset: 'recommended' });
const secret = 'a secret for these tests only';

const address = fc.nat(5).map((n) => `person${n}@example.org`);
// Only its label gives this kind of number away.
const phone = fc.nat(3).map((n) => `020 7946 095${n}`);
const foreign = fc
  .tuple(fc.constantFrom('EMAIL', 'PHONE'), fc.integer({ min: 1, max: 4 }))
  .map(([label, n]) => `<${label}_${n}>`);
const record = fc.record({ mail: fc.oneof(address, foreign), phone });
const turns = fc.array(
  fc.record({ said: fc.oneof(address, foreign), results: fc.array(record, { maxLength: 2 }), resumes: fc.boolean() }),
  { minLength: 1, maxLength: 5 },
);

/** How an adapter keeps its exchange from one request to the model to the next. */
const keeping = {
  'one exchange': (exchange) => exchange,
  'a saved exchange': async (exchange, { resumes }) =>
    resumes ? guards.resume(await exchange.save({ secret }), { secret }) : exchange,
  'no store': () => guards.exchange(),
};

test.each(
  Object.keys(keeping).flatMap((name) => [
    [name, 'one layer'],
    [name, 'two layers'],
  ]),
)('with %s and %s of guards, the model sees no value, and each placeholder restores to its own', (name, layers) =>
  fc.assert(
    fc.asyncProperty(turns, async (conversation) => {
      let exchange = guards.exchange();
      // As behind the MCP proxy, whose placeholders are spelt like the agent's.
      const proxy = layers === 'two layers' ? guards.exchange() : undefined;
      const history = [];
      async function askModel(turn) {
        exchange = await keeping[name](exchange, turn);
        const { messages } = await exchange.admit(history);
        expect(JSON.stringify(messages)).not.toMatch(/@example|7946/);
        return messages.at(-1).content;
      }

      for (const [at, turn] of conversation.entries()) {
        history.push({ role: 'user', content: `Turn ${at}: ${turn.said}` });
        const reply = await shown(await askModel(turn));
        expect(reply).toBe(history.at(-1).content);
        history.push({ role: 'assistant', content: reply });

        for (const result of turn.results) {
          const id = `call${history.length}`;
          const given = proxy ? (await proxy.toolResult({ id, name: 'lookup', result })).value : result;
          history.push({ role: 'tool', tool_call_id: id, content: given });
          const read = await askModel(turn);
          const { args } = await exchange.toolCall({ name: 'send', args: read });
          expect(proxy ? (await proxy.toolCall({ name: 'send', args })).args : args).toEqual(result);
          history.push({ role: 'assistant', content: await shown(`It is ${read.phone}`) });
        }
      }
      async function shown(text) {
        return (await exchange.reply(text)).text;
      }
    }),
    { numRuns: 60 },
  ),
);
