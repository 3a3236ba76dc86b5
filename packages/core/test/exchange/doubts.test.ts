import { expect, test } from 'vitest';
import { chainOf } from '../fixtures.js';

const secret = 'a secret for these tests only';
const SCORES = { 'I am ': 0.99, 'Maybe ': 0.6 };

/** Takes the word after a lead for a name, as surely as that lead says. */
const names = {
  scan() {},
  find: (text) =>
    [...text.matchAll(/(I am |Maybe )(\w+)/g)].map(({ 0: whole, 1: lead, index }) => ({
      rule: 'person',
      start: index + lead.length,
      end: index + whole.length,
      score: SCORES[lead],
    })),
};
const guards = chainOf(names, { input: 'mask', tool_output: 'mask' });
const cleaned = async (exchange, text) => (await exchange.admit(text)).text.replace(/_\w+>/g, '>');

test('a doubtful name stays where it was found, also after saving', async () => {
  const exchange = guards.exchange();
  expect(await cleaned(exchange, 'Maybe Rose. Rose is a colour.')).toBe('Maybe <PERSON>. Rose is a colour.');
  const resumed = await guards.resume(await exchange.save({ secret }), { secret });
  expect(await cleaned(resumed, 'Rose or red?')).toBe('Rose or red?');
});

test.each([
  ['I am Rose', 'Maybe Rose'],
  ['Maybe Rose', 'I am Rose'],
])('it spreads after "%s" and "%s"', async (first, second) => {
  const exchange = guards.exchange();
  await exchange.admit(first);
  await exchange.admit(second);
  expect(await cleaned(exchange, 'Call Rose')).toBe('Call <PERSON>');
});

test('it is masked again in a reply that it was restored to', async () => {
  const { messages } = await guards.exchange().admit([
    { role: 'user', content: 'Maybe Rose' },
    { role: 'assistant', content: 'Hello Rose' },
    { role: 'user', content: 'Rose or red?' },
  ]);
  expect(messages.map(({ content }) => content.replace(/_\w+>/, '>'))).toEqual([
    'Maybe <PERSON>',
    'Hello <PERSON>',
    'Rose or red?',
  ]);
});

test('and in the result of a tool that it was given to', async () => {
  const exchange = guards.exchange();
  const { text } = await exchange.admit('Maybe Rose');
  const placeholder = text.slice('Maybe '.length);
  await exchange.toolCall({ id: '1', name: 'search', args: { query: placeholder } });
  const { value } = await exchange.toolResult({ id: '1', name: 'search', result: { query: 'Rose' } });
  expect(value).toEqual({ query: placeholder });
});
