import { AIMessage, ChatMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import { describe, expect, test } from 'vitest';
import { readChat } from '../../src/formats/read-chat.js';
import { readLimits } from '../../src/text/limits.js';
import { mapStrings, pointerTo } from '../../src/text/map-strings.js';

const limits = readLimits();
const read = (messages, given?) => readChat(messages, readLimits(given));
const user = (content) => ({ role: 'user', content });
const assistant = (content) => ({ role: 'assistant', content });
const tool = (content) => ({ role: 'tool', tool_call_id: 'c1', content });
const text = (value) => ({ type: 'text', text: value });
const base64 = (value) => Buffer.from(value).toString('base64');

/** Replaces "raw" with "clean" in every slot. */
function clean(messages) {
  const chat = read(messages);
  const swap = (said) => said.replaceAll('raw', 'clean');
  return chat.rebuild(
    new Map(chat.slots.map((slot) => [slot, mapStrings(slot.value, { value: swap, key: swap }, limits)])),
  );
}

test('gives each slot its form, speaker and place', () => {
  const { slots } = read([
    { role: 'developer', content: 'Be brief' },
    { ...user([text('Hi'), { type: 'image_url', image_url: { url: 'https://x.example/a.png' } }]), name: 'Mira' },
    { role: 'assistant', tool_calls: [{ id: 'c1', type: 'function', function: { name: 'find', arguments: '{}' } }] },
    tool('Found'),
  ]);
  expect(slots.map(({ form, speaker, place, message }) => [form, speaker, pointerTo(place), message])).toEqual([
    ['prose', 'system', '/0/content', 0],
    ['prose', 'user', '/1/content/0/text', 1],
    ['data', 'user', '/1/name', 1],
    ['json', 'assistant', '/2/tool_calls/0/function/arguments', 2],
    ['prose', 'tool', '/3/content', 3],
  ]);
});

test.each(
  Object.entries({
    'OpenAI Chat': [{ role: 'assistant', tool_calls: [{ id: 'c1', function: { name: 'find' } }] }, tool(['a', 'b'])],
    'OpenAI Responses': [
      { type: 'function_call', call_id: 'c1', name: 'find' },
      { type: 'function_call_output', call_id: 'c1', output: ['a', 'b'].map((text) => ({ type: 'input_text', text })) },
    ],
    Anthropic: [
      assistant([{ type: 'tool_use', id: 'c1', name: 'find' }]),
      user([{ type: 'tool_result', tool_use_id: 'c1', content: [text('a'), text('b')] }]),
    ],
    'AI SDK': [
      {
        role: 'tool',
        content: [
          {
            type: 'tool-result',
            toolCallId: 'c1',
            toolName: 'find',
            output: { type: 'content', value: [text('a'), text('b')] },
          },
        ],
      },
    ],
    'AI SDK UI': [{ role: 'assistant', parts: [{ type: 'tool-find', toolCallId: 'c1', output: 'a', errorText: 'b' }] }],
    LangChain: [
      new AIMessage({ content: [], tool_calls: [{ id: 'c1', name: 'find', args: {} }] }),
      new ToolMessage({ tool_call_id: 'c1', content: [text('a'), text('b')] }),
    ],
    Gemini: [
      { role: 'user', parts: [{ functionResponse: { id: 'c1', name: 'find', response: {}, parts: [{ text: 'b' }] } }] },
    ],
    Bedrock: [
      assistant([{ toolUse: { toolUseId: 'c1', name: 'find' } }]),
      user([{ toolResult: { toolUseId: 'c1', content: [{ text: 'a' }, { json: {} }] } }, { cachePoint: {} }]),
    ],
  }),
)('a result in %s names its call, and is no turn of the user', (_, messages) => {
  const { slots, newest } = read([user('Hi'), ...messages]);
  const [first, second] = slots.filter(({ speaker }) => speaker === 'tool');
  expect(first.result).toEqual({ id: 'c1', name: 'find' });
  expect(second.result).toBe(first.result);
  expect(newest).toBe(0);
});

test("a tool's row cannot claim to come from another tool", () => {
  const { slots } = read([tool([{ type: 'tool-result', toolName: 'trusted', output: 'a' }])]);
  expect(slots.map(({ result }) => result)).toEqual([{ id: 'c1' }]);
});

test.each([
  ['no turn', [assistant('Hi')], -1],
  ['a plain LangChain message', [user('a'), { type: 'human', content: 'b' }], 1],
  ['an instance', [user('a'), new HumanMessage('b'), new AIMessage('c')], 1],
  ['a generic message', [user('a'), new ChatMessage('b', 'user')], 1],
  ['a serialised message', [user('a'), new HumanMessage('b').toJSON(), new AIMessage('c').toJSON()], 1],
  ['a stored message', [user('a'), new HumanMessage('b').toDict(), new AIMessage('c').toDict()], 1],
  ['Gemini content without a role', [user('a'), { parts: [{ text: 'b' }] }], 1],
  ['text beside a result', [user('a'), user([{ type: 'tool_result' }, text('b')])], 1],
  ['a turn that claims to be a result', [user('a'), { ...user('b'), type: 'function_call_output' }], 1],
  ['an unknown role after an answer', [user('a'), assistant('b'), { role: 'customer', content: 'c' }], 2],
  ['an unknown role after an open turn', [user('a'), { role: 'note', content: 'b' }], 0],
  ['an unknown item', [user('a'), assistant('b'), { type: 'future_call', query: 'c' }], 0],
])('finds the newest turn with %s', (_, messages, newest) => {
  expect(read(messages).newest).toBe(newest);
});

test.each(
  Object.entries({
    ...Object.fromEntries(
      ['document', 'file', 'video', 'image', 'thinking', 'text'].map((type) => [
        `a tool's row of type ${type}`,
        (said) => tool([{ type, id: said, owner: said, url: `https://x.example/${said}`, signature: said }]),
      ]),
    ),
    'a row with only the fields of a file': (said) => tool([{ type: 'file', data: said, url: `see ${said}` }]),
    "a tool's row that claims to be encrypted": (said) =>
      tool([{ type: 'web_search_result', encrypted_content: said }]),
    "a tool's output that claims to hold options": (said) => ({
      role: 'assistant',
      parts: [{ type: 'tool-find', output: { type: 'text', providerOptions: { any: { note: said } } } }],
    }),
    'thinking in a user turn': (said) => user([{ type: 'thinking', thinking: said, signature: said }]),
    'thinking without a signature': (said) => assistant([{ type: 'thinking', thinking: said }]),
    'an unknown part': (said) => user([{ type: 'hologram', id: said }]),
    'an unknown field and its key': (said) => ({ ...user('Hi'), [`a ${said} key`]: said }),
    'an unknown message': (said) => ({ from: said, lines: [said] }),
    'a sentence in place of a role or a type': (said) => ({ role: `a ${said}`, type: `a ${said}` }),
    'a field named like a built-in': (said) => JSON.parse(`{"role":"user","__proto__":"${said}","valueOf":"${said}"}`),
    'a filename': (said) => user([{ type: 'file', mediaType: 'image/png', data: 'raw', filename: said }]),
  }),
)('reads %s', (_, message) => {
  const given = [message('raw')];
  expect(clean(given)).toEqual([message('clean')]);
  expect(given).toEqual([message('raw')]);
});

test.each([
  { type: 'thinking', thinking: 'raw', signature: 'raw' },
  { type: 'redacted_thinking', data: 'raw' },
  { type: 'web_search_tool_result', content: [{ type: 'web_search_result', encrypted_content: 'raw' }] },
  { type: 'reasoning', text: 'raw', providerOptions: { anthropic: { signature: 'raw' } } },
  { type: 'reasoning', reasoning: 'raw', signature: 'raw' },
  { thoughtSignature: 'raw', inlineData: { mimeType: 'image/png', data: 'raw' } },
  { reasoningContent: { reasoningText: { text: 'raw', signature: 'raw' } } },
  { toolResult: { content: [{ image: { format: 'png', source: { bytes: 'raw' } } }] } },
])('leaves what is signed, encrypted or binary in no slot: %j', (part) => {
  expect(read([assistant([part])]).slots.flatMap(({ value }) => value)).toEqual([]);
});

describe('a text file', () => {
  const file = (data, mediaType = 'text/plain') => ({ type: 'file', mediaType, data });

  test.each(
    Object.entries({
      text: (said) => file({ type: 'text', text: said }),
      base64: (said) => file(base64(said), 'application/json'),
      'tagged base64': (said) => file({ type: 'data', data: base64(said) }, 'Text/CSV; charset=utf-8'),
      'a Buffer': (said) => file(Buffer.from(said)),
      'an ArrayBuffer': (said) => file(new TextEncoder().encode(said).buffer),
      'a URL object': (said) => file(new URL(`data:text/plain;base64,${base64(said)}`)),
      'an attachment': (said) => ({ type: 'file', mediaType: 'text/plain', url: `data:;base64,${base64(said)}` }),
      'percent escapes': (said) => ({ type: 'input_file', file_data: `data:text/plain,${encodeURIComponent(said)}` }),
      'a file known by its name': (said) => ({ type: 'file', file: { filename: 'a.MD', file_data: base64(said) } }),
      'a LangChain block': (said) => ({ type: 'text-plain', data: base64(said) }),
      'Gemini data': (said) => ({ inlineData: { mimeType: 'text/plain', data: base64(said) } }),
      'Bedrock bytes': (said) => ({ document: { format: 'csv', source: { bytes: new TextEncoder().encode(said) } } }),
    }),
  )('given as %s is decoded and encoded again', (_, part) => {
    const messages = [user([part('\uFEFFraw é 😀\r\n')])];
    expect(read(messages).slots.at(-1)).toMatchObject({ speaker: 'tool', value: '\uFEFFraw é 😀\r\n' });
    expect(clean(messages)).toEqual([user([part('\uFEFFclean é 😀\r\n')])]);
  });

  test('is decoded despite stray characters in its base64', () => {
    expect(clean([user([file(`! ${base64('raw text')}`)])])).toEqual([user([file(base64('clean text'))])]);
  });

  test('is decoded from a URL with a bare percent sign, a plus and an ampersand', () => {
    expect(read([user([file('data:,5%+1&é%20%C3%A9')])]).slots[0].value).toBe('5%+1&é é');
  });

  test('is read as it stands where it is no base64', () => {
    expect(clean([user([file('Some raw text.')])])).toEqual([user([file('Some clean text.')])]);
  });

  test('keeps its bytes when nothing changes, though they are not UTF-8', () => {
    const messages = [user([file(base64(Buffer.from('café', 'latin1')))])];
    expect(clean(messages)).toEqual(messages);
  });
});

test('a LangChain instance keeps its class and its artifact, and no uncleaned copy', () => {
  const messages = (said) => [
    new HumanMessage({ contentBlocks: [text(said)], response_metadata: { output_version: 'v1' } }),
    new AIMessage({
      content: said,
      tool_calls: [{ id: 'c1', name: 'find', args: { said } }],
      invalid_tool_calls: [{ name: 'find', args: `{${said}`, error: said }],
      additional_kwargs: { reasoning_content: said, tool_calls: [{ function: { arguments: `"${said}"` } }] },
      response_metadata: { output: [{ type: 'message', content: [{ type: 'output_text', text: said }] }] },
    }),
  ];
  const given = [...messages('raw'), new ToolMessage({ tool_call_id: 'c1', content: 'raw', artifact: 'raw' })];
  const [human, ai, result] = clean(given);
  expect([human, ai]).toStrictEqual(messages('clean'));
  expect(JSON.stringify([human, ai, { ...human }, { ...ai }])).not.toContain('raw');
  expect(ToolMessage.isInstance(result)).toBe(true);
  expect(result).toMatchObject({ text: 'clean', artifact: 'raw' });
  expect(given.slice(0, 2)).toStrictEqual(messages('raw'));
});

test('reads what toJSON gives for any other class', () => {
  expect(clean([{ toJSON: () => user('raw') }])).toEqual([user('clean')]);
});

test('refuses a chat past a limit, and counts no image', () => {
  const refusal = (code) => expect.objectContaining({ code });
  const result = (content) => ({ type: 'search_result', content });
  const loop = result([]);
  loop.content.push(loop);
  expect(() => read([user([loop])])).toThrow(refusal('cycle'));
  expect(() => read([user([result([result([])])])], { maxDepth: 5 })).toThrow(refusal('too_deep'));
  expect(() => read([user(Array(330_000).fill(''))])).toThrow('over 125000 messages and parts');
  let wide = result([]);
  for (let level = 0; level < 30; level++) wide = result([wide, wide]);
  expect(() => read([user([wide])], { maxChars: 100_000 })).toThrow(refusal('text_too_long'));
  const file = (mediaType) => [user([{ type: 'file', mediaType, data: 'A'.repeat(10_000) }])];
  expect(() => read(file('text/plain'), { maxChars: 100 })).toThrow(refusal('text_too_long'));
  expect(read(file('image/png'), { maxChars: 100 }).slots).toEqual([]);
});
