import { CloudPayloadBuilder } from '@phpclaw/cloud';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const build = (event, context, disable?) => new CloudPayloadBuilder({ disable }).build(event, context);
const reduce = (value, disable?) => build('custom', { value }, disable).payload.value;

test('a body has the fields of its event and no others', () => {
  expect(build('agent.before', { message: 'Hi', run_id: 'r', extra: 1 })).toEqual({
    event: 'agent.before',
    ts: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\+00:00$/),
    message: 'Hi',
    prompt: 'Hi',
    run_id: 'r',
    streaming: false,
    has_conversation: false,
    conversation_id: null,
  });
  expect(Object.keys(build('guard.blocked', { message: 'Hi' }))).toEqual([
    'event',
    'ts',
    'reason',
    'run_id',
    'parent_run_id',
  ]);
});

const cycle = {};
cycle.self = cycle;

test.each([
  [
    'secret names, whole and in any case',
    { API_KEY: 'x', token: null, my_api_key: 'x' },
    { API_KEY: '[redacted]', token: '[redacted]', my_api_key: 'x' },
  ],
  ['a string at the limit', 'a'.repeat(8192), 'a'.repeat(8192)],
  ['a long string, between characters', `${'a'.repeat(8190)}🙂`, `${'a'.repeat(8190)}…[truncated]`],
  ['a long list', Array(101).fill(0), '[array-too-large:101]'],
  ['a large map', { ...Array(101).fill(0) }, '[array-too-large:101]'],
  ['a cycle', cycle, { self: '[circular]' }],
  ['a BigInt', 10n ** 20n, '100000000000000000000'],
  ['an Error', Object.assign(new TypeError('No.'), { config: 'x' }), { name: 'TypeError', message: 'No.' }],
  ['binary data', Buffer.from('secret'), '[binary:6]'],
  ['a Map and toJSON', new Map([['a', { toJSON: () => ({ password: 'x' }) }]]), { a: { password: '[redacted]' } }],
  [
    'a getter that throws',
    {
      get a() {
        throw new Error('x');
      },
    },
    { a: '[unreadable]' },
  ],
])('reduces %s', (_, value, expected) => expect(reduce(value)).toEqual(expected));

test.each([
  ['hide_inputs', ['Message', 'prompt', 'message_excerpt', 'tool_input', 'command']],
  ['hide_outputs', ['TEXT', 'response', 'tool_result']],
  ['hide_metadata', ['metadata']],
  ['hide_errors', ['error']],
])('%s hides its fields at any depth, unless they are empty', (name, fields) => {
  for (const field of fields) {
    expect(reduce([{ [field]: { a: 1 }, other: 1 }, { [field]: null }], [name])).toEqual([
      { [field]: '[hidden]', other: 1 },
      { [field]: null },
    ]);
  }
});

test('an oversized payload, measured with escapes, keeps no content', () => {
  const context = { run_id: 'r', tool_input: Array(3).fill('é'.repeat(4000)) };
  const { original_bytes, ...rest } = build('tool.before', context);
  expect(rest).toEqual({ event: 'tool.before', ts: expect.any(String), run_id: 'r', oversized: true });
  expect(original_bytes).toBeGreaterThan(72_000);
  const multiplying = Array.from({ length: 30 }).reduce((inner) => Array(100).fill(inner), 'x');
  expect(build('custom', { multiplying }).oversized).toBe(true);
});

test('any value gives JSON within the limit, without its secret', () => {
  const anything = fc.anything({
    withBigInt: true,
    withMap: true,
    withSet: true,
    withDate: true,
    withTypedArray: true,
    withBoxedValues: true,
    withNullPrototype: true,
  });
  fc.assert(
    fc.property(anything, (value) => {
      const body = JSON.stringify(build('custom', { value, nested: [{ Password: ['hunter2', value] }] }));
      expect(body.length).toBeLessThanOrEqual(65_536);
      expect(body).not.toContain('hunter2');
    }),
  );
});

test("a tool's result is posted as a string, with its secret fields redacted", () => {
  const { tool_result } = new CloudPayloadBuilder().build('tool.after', { tool_result: { id: 7, token: 'private' } });
  expect(tool_result).toBe('{"id":7,"token":"[redacted]"}');
});
