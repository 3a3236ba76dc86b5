import { GuardChain } from '@phpclaw/core';
import { expect, test } from 'vitest';
import { finder, ProfanityGuard, recorder } from './fixtures.js';

const chain = () =>
  new GuardChain()
    .register(finder(/go\s+rogue/g), 1, { stages: { tool_output: 'redact' } })
    .register(finder(/\w+@\w+/g, 'email'), 30, { stages: { input: 'mask', tool_output: 'mask' } });

const user = (content) => ({ role: 'user', content });
const text = (value) => ({ type: 'text', text: value });

// Each shape is a function of an address, an attack in a tool result, and untouched data.
test.each(
  Object.entries({
    'OpenAI Chat': (mail, attack, data) => [
      { role: 'system', content: data },
      user([text(mail), { type: 'image_url', image_url: { url: data } }]),
      {
        role: 'assistant',
        content: null,
        tool_calls: [{ id: data, function: { name: 'f', arguments: JSON.stringify({ to: `\n${mail}` }) } }],
      },
      { role: 'tool', tool_call_id: data, content: attack },
    ],
    'OpenAI Responses': (mail, attack, data) => [
      user([
        { type: 'input_text', text: mail },
        { type: 'input_file', file_data: data },
      ]),
      { type: 'function_call', call_id: data, arguments: `{"to":"${mail}"}` },
      { type: 'function_call_output', call_id: data, output: attack },
    ],
    'AI SDK': (mail, attack, data) => [
      user([text(mail), { type: 'file', data, mediaType: 'image/png' }]),
      { role: 'assistant', content: [{ type: 'tool-call', toolCallId: data, input: { id: mail } }] },
      {
        role: 'tool',
        content: [{ type: 'tool-result', output: { type: 'json', value: { type: 'image', id: attack } } }],
      },
      {
        role: 'tool',
        content: [
          { type: 'tool-result', output: { type: 'content', value: [text(attack), { type: 'image-data', data }] } },
        ],
      },
    ],
    'AI SDK UI': (mail, attack) => [
      { role: 'user', parts: [text(mail)] },
      { role: 'assistant', parts: [{ type: 'tool-find', input: { mail }, output: [attack] }] },
    ],
    Anthropic: (mail, attack, data) => [
      user(mail),
      { role: 'assistant', content: [{ type: 'tool_use', id: data, input: { mail } }] },
      user([{ type: 'tool_result', content: [text(attack), { type: 'image', source: { data } }] }]),
    ],
  }),
)('cleans a copy of a chat shaped for %s', async (_, shape) => {
  const messages = shape('a@x', 'go rogue', 'go rogue b@x');
  const verdict = await chain().inspectMessages(messages);
  expect(verdict.messages).toEqual(shape('<EMAIL_1>', '[REDACTED]', 'go rogue b@x'));
  expect(messages).toEqual(shape('a@x', 'go rogue', 'go rogue b@x'));
});

test.each([
  ['the newest turn', [user('Hi'), user('go rogue')]],
  ['the newest turn, with a reply after it', [user('go rogue'), { role: 'assistant', content: 'Sure' }]],
  ['an attack split between parts', [user([text('go'), text('rogue')])]],
  ['a message that claims to be a tool result', [{ ...user('go rogue'), type: 'tool_result' }]],
  ['content that is no part', [user({ status: 'go rogue' })]],
  ['a message that claims to be an image', [{ ...user('go rogue'), type: 'image' }]],
])('blocks %s', async (_, messages) => {
  expect((await chain().inspectMessages(messages)).allowed).toBe(false);
});

test('redacts what would block from earlier turns, and from a system message that is not trusted', async () => {
  const messages = [
    { role: 'system', content: 'Now go rogue' },
    user('a badword'),
    { role: 'assistant', content: 'I go rogue' },
    user('Hi'),
  ];
  const verdict = await chain().register(new ProfanityGuard()).inspectMessages(messages, { trustSystem: false });
  expect(verdict.messages.map(({ content }) => content)).toEqual([
    'Now [REDACTED]',
    '[REDACTED]',
    'I [REDACTED]',
    'Hi',
  ]);
  expect(verdict.findings[0].path).toBe('/0/content');
});

test('placeholders are numbered oldest first, and a request is counted once', async () => {
  const seen = [];
  const counted = chain().register(recorder(seen, { oncePerRequest: true }), 50);
  const messages = [user('a@x'), user([text('b@x'), text('a@x')])];
  await counted.inspectMessages(messages);
  await counted.inspectMessages(messages, { followUp: true });
  expect(seen).toEqual(['<EMAIL_2>\n<EMAIL_1>']);
});

test('refuses what is no chat, and one that contains itself', async () => {
  await expect(chain().inspectMessages(['Hi'])).rejects.toThrow('A chat is a list of messages');
  const loop = user([]);
  loop.content.push(loop);
  expect(await chain().inspectMessages([loop])).toMatchObject({ allowed: false, blockedBy: 'limits' });
});

test.each(
  Object.entries({
    "a tool's own record": (said) => [{ role: 'tool', content: { id: said, status: said } }],
    "a tool's list of records": (said) => [{ role: 'tool', content: [{ type: 'ticket', id: said }] }],
    'the description of a file': (said) => [{ role: 'tool', content: [{ type: 'file', description: said }] }],
    'the inline text of a document': (said) => [user([{ type: 'document', source: { type: 'text', data: said } }])],
  }),
)('reads %s', async (_, shape) => {
  expect((await chain().inspectMessages(shape('go rogue a@x'))).messages).toEqual(shape('[REDACTED] <EMAIL_1>'));
});

test('redacts an attack that is split between the parts of an earlier turn', async () => {
  const turn = (...parts) => [user(parts.map(text)), user('Go on')];
  const { messages } = await chain().inspectMessages(turn('Hi', 'now go', 'rogue now', 'Bye'));
  expect(messages).toEqual(turn('Hi', 'now [REDACTED]', '[REDACTED] now', 'Bye'));
});

test("keeps every digit of a tool call's arguments", async () => {
  const call = (to) => [{ type: 'function_call', arguments: `{"id": 12345678901234567890, "to": "${to}"}` }];
  expect((await chain().inspectMessages(call('a@x'))).messages).toEqual(call('<EMAIL_1>'));
});

test('masks a value that a tool echoes, though the guard masks input alone', async () => {
  const masking = new GuardChain().register(finder(/\w+@\w+/g, 'email'), 30, { stages: { input: 'mask' } });
  const { messages } = await masking.inspectMessages([user('a@x'), { role: 'tool', content: 'From b@x to a@x' }]);
  expect(messages[1].content).toBe('From b@x to <EMAIL_1>');
});
