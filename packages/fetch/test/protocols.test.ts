import { guardedFetch } from '@phpclaw/fetch';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { recommended, recordEvents } from '../../../tools/test/support/conformance/scene.js';
import {
  CLEAN,
  eventsOf,
  HELLO,
  MASKED,
  PIECES,
  RAW,
  readEvents,
  relay,
  REQUESTS,
  SECRET,
  sse,
  wholeOf,
} from './canned.js';
import { anthropic, CLAUDE } from './clients.js';

const CALL = { id: 'call_1', name: 'act', json: '{"amount":1}' };

const whole = async (api, reply, options?) =>
  JSON.parse(await relay(api, JSON.stringify(reply), { stream: false, ...options }));
const streamed = async (api, events, options?) => readEvents(await relay(api, sse(events), options));

/** All the strings in fields of this name, joined. */
function joined(value, name) {
  if (typeof value !== 'object' || value === null) return '';
  return Object.entries(value)
    .map(([key, child]) => (key === name && typeof child === 'string' ? child : joined(child, name)))
    .join('');
}

const chunk = (delta, more?) => ({ choices: [{ index: 0, delta, finish_reason: null, ...more }] });
const chatOf = (chunks) => [...chunks, chunk({}, { finish_reason: 'stop' }), '[DONE]'];

const block = (index, content_block, deltas = [], stop = {}) => [
  { type: 'content_block_start', index, content_block },
  ...deltas.map(({ replayed, ...delta }) => ({ type: 'content_block_delta', index, delta, replayed })),
  { type: 'content_block_stop', index, ...stop },
];
const messageOf = (events) => eventsOf('messages', {}).toSpliced(1, 0, ...events);
const responseOf = (events) => eventsOf('responses', {}).toSpliced(1, 0, ...events);

function streamToClaude(events) {
  const send = guardedFetch({ guards: recommended(), fetch: async () => new Response(sse(events)) });
  return anthropic('http://127.0.0.1/v1', send).beta.messages.stream({ ...CLAUDE, messages: HELLO });
}

describe.each(Object.keys(REQUESTS))('%s', (api) => {
  test('a field that is added to any object of a whole reply is checked and restored', async () => {
    const written = JSON.stringify(wholeOf(api, { text: 'Hello', calls: [{ ...CALL, json: '{}' }] }));
    const added = written.replace(/\{"/g, `{"novel":{"list":[{"note":"${RAW}"}]},"`);
    const relayed = await relay(api, added, { stream: false });
    expect(JSON.parse(relayed)).toEqual(JSON.parse(added.replaceAll(RAW, CLEAN)));
  });

  test('and so is one in any object of any event', async () => {
    const written = sse(eventsOf(api, { text: 'Hello', calls: [{ ...CALL, json: '{}' }] }));
    const relayed = await relay(api, written.replace(/\{"/g, `{"note":"${RAW}","`));
    expect(relayed).toContain(CLEAN);
    expect(relayed).not.toMatch(/ghp_|<EMAIL|"error"/);
  });

  test("the vendor's error is checked too", async () => {
    expect(await streamed(api, [{ type: 'error', error: { message: RAW } }])).toEqual([
      { type: 'error', error: { message: CLEAN } },
    ]);
  });

  test('a ping that is not JSON passes', async () => {
    const ping = 'event: ping\ndata: keep-alive\n\n';
    const written = sse(eventsOf(api, { text: 'Hello' }));
    expect(await relay(api, ping + written)).toBe(ping + (await relay(api, written)));
  });

  const endingWith = (reason, reply) =>
    reply.replace(
      /("finish_reason":|"stop_reason":|"created_at":1,"model":"gpt-4o","status":)"(?:tool_calls|tool_use|completed)"/,
      `$1"${reason}"`,
    );

  test.each([false, true])(
    'after an unknown finish reason, calls are withheld and the reply says why; streamed: %s',
    async (stream) => {
      const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
      onTestFinished(() => warn.mockRestore());
      const turn = { text: 'Paying', calls: [CALL] };
      const relayed = await relay(
        api,
        endingWith('preempted', stream ? sse(eventsOf(api, turn)) : JSON.stringify(wholeOf(api, turn))),
        { stream },
      );
      expect(relayed).not.toContain('call_1');
      expect(relayed).toMatch(/"phpclaw_withheld":"[^"]*\\"preempted\\"/);
      expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"preempted"'));
    },
  );
});

describe('a value that is split between chunks is found', () => {
  const inItem = (events) =>
    responseOf([...events, { type: 'response.output_item.done', output_index: 0, item: { type: 'novel' } }]);
  const unknownDeltas = PIECES.map((note) => ({ type: 'novel_delta', note }));

  test.each([
    ['an unknown field of a delta', 'chat', 'note', chatOf(PIECES.map((note) => chunk({ note })))],
    ['a nested one', 'chat', 'note', chatOf(PIECES.map((note) => chunk({ novel: [{ note }] })))],
    ['an unknown field of a chunk', 'chat', 'note', chatOf(PIECES.map((note) => ({ ...chunk({}), note })))],
    ['a chunk without choices', 'chat', 'note', chatOf(PIECES.map((note) => ({ choices: [], note })))],
    ["a choice's own text", 'chat', 'text', chatOf(PIECES.map((text) => chunk({}, { text })))],
    ['content as a list', 'chat', 'text', chatOf(PIECES.map((text) => chunk({ content: [{ type: 'text', text }] })))],
    [
      'thinking in such a list',
      'chat',
      'text',
      chatOf(PIECES.map((text) => chunk({ content: [{ type: 'thinking', thinking: [{ type: 'text', text }] }] }))),
    ],
    [
      'an unknown part in it',
      'chat',
      'note',
      chatOf(PIECES.map((note) => chunk({ content: [{ type: 'novel', note }] }))),
    ],
    [
      'reasoning_details',
      'chat',
      'text',
      chatOf(PIECES.map((text) => chunk({ reasoning_details: [{ type: 'reasoning.text', text }] }))),
    ],
    [
      'an unknown field of them',
      'chat',
      'note',
      chatOf(PIECES.map((note) => chunk({ reasoning_details: [{ type: 'reasoning.novel', note }] }))),
    ],
    [
      'a transcript',
      'chat',
      'transcript',
      chatOf(PIECES.map((transcript) => chunk({ audio: { transcript, data: 'AAAA' } }))),
    ],
    ['an unknown delta', 'messages', 'note', messageOf(block(0, { type: 'novel' }, unknownDeltas))],
    ['one in a text block', 'messages', 'note', messageOf(block(0, { type: 'text', text: '' }, unknownDeltas))],
    [
      'a field beside a text',
      'messages',
      'note',
      messageOf(
        block(
          0,
          { type: 'text', text: '' },
          PIECES.map((note) => ({ type: 'text_delta', text: 'a ', note })),
        ),
      ),
    ],
    ['an unknown event', 'messages', 'note', messageOf(PIECES.map((note) => ({ type: 'novel', note })))],
    [
      "the input of the vendor's tool",
      'messages',
      'partial_json',
      messageOf(
        block(
          0,
          { type: 'server_tool_use', input: {} },
          PIECES.map((partial_json) => ({ type: 'input_json_delta', partial_json })),
        ),
      ),
    ],
    ['an unknown event', 'responses', 'note', responseOf(PIECES.map((note) => ({ type: 'response.novel', note })))],
    [
      'a delta that is an object',
      'responses',
      'note',
      inItem(PIECES.map((note) => ({ type: 'response.novel.delta', output_index: 0, delta: { note } }))),
    ],
    [
      'a field beside a text',
      'responses',
      'note',
      inItem(PIECES.map((note) => ({ type: 'response.output_text.delta', output_index: 0, delta: 'a ', note }))),
    ],
    [
      "the arguments of the vendor's tool",
      'responses',
      'delta',
      inItem(PIECES.map((delta) => ({ type: 'response.mcp_call_arguments.delta', output_index: 0, delta }))),
    ],
  ])('in %s (%s)', async (_, api, field, events) => {
    expect(joined(await streamed(api, events), field)).toBe(CLEAN);
  });

  test('while a field that each chunk repeats, or that needs no change, stays as it was', async () => {
    const chunks = ['one ', 'two'].map((note) => ({ ...chunk({ note, lane: '4111' }), region: 'eu-1' }));
    const events = await streamed('chat', chatOf([...chunks, ...chunks]));
    expect(['note', 'lane', 'region'].map((name) => joined(events, name))).toEqual([
      'one twoone two',
      '4111'.repeat(4),
      'eu-1'.repeat(4),
    ]);
  });
});

describe('Chat Completions', () => {
  test.each([
    ['abort', 0],
    ['model_length', 0],
    ['STOP', 1],
    ['tool_calls', 1],
  ])('after the reason %s, %i calls are delivered', async (reason, count) => {
    const reply = wholeOf('chat', { calls: [CALL] });
    reply.choices[0].finish_reason = reason;
    expect((await whole('chat', reply)).choices[0].message.tool_calls ?? []).toHaveLength(count);
  });

  test("a copy of the message in a stream's chunk carries no call past the policy", async () => {
    const { message } = wholeOf('chat', { text: RAW, calls: [CALL] }).choices[0];
    const events = await streamed('chat', chatOf([chunk({}, { message })]));
    expect([joined(events, 'content'), joined(events, 'name')]).toEqual([CLEAN, '']);
  });
});

describe('Messages', () => {
  const use = { type: 'tool_use', id: 'call_1', name: 'act', input: {} };
  const input = [{ type: 'input_json_delta', partial_json: '{"amount":1}' }];

  test('a call that the vendor abandoned is not delivered, and the next block takes its place', async () => {
    const fallback = { type: 'fallback', from: { model: 'claude-a' }, to: { model: 'claude-b' } };
    const text = block(1, { type: 'text', text: '' }, [{ type: 'text_delta', text: 'Hello' }]);
    const events = [
      ...block(0, use, input, { incomplete: true }),
      ...block(0, fallback),
      ...text,
      ...block(2, { ...use, id: 'call_2' }, input),
    ];
    const { content } = await streamToClaude(messageOf(events)).finalMessage();
    expect(content).toMatchObject([fallback, { text: 'Hello' }, { id: 'call_2', input: { amount: 1 } }]);
  });

  test("incomplete_content, and the input of the vendor's tool, are checked", async () => {
    const replyWith = (text) => ({
      content: [{ type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: { query: text } }],
      incomplete_content: [{ type: 'incomplete_text', text }],
      stop_details: { resumption: { token: SECRET } },
    });
    expect(await whole('messages', replyWith(RAW))).toEqual(replyWith(CLEAN));
  });

  test('a resumed stream shows only what is new', async () => {
    const deltas = [{ text: `Dear ${MASKED}, your la`, replayed: true }, { text: 'mp is ready' }];
    const stream = streamToClaude(
      messageOf(
        block(
          0,
          { type: 'text', text: '' },
          deltas.map((delta) => ({ type: 'text_delta', ...delta })),
        ),
      ),
    );
    let shown = '';
    stream.on('text', (piece) => (shown += piece));
    expect([await stream.finalText(), shown]).toEqual(['Dear mira@example.org, your lamp is ready', 'mp is ready']);
  });

  test('cached tokens count as input, as with the other vendors', async () => {
    const events = recordEvents();
    await whole('messages', {
      content: [],
      usage: { input_tokens: 7, cache_read_input_tokens: 100, cache_creation_input_tokens: 20 },
    });
    expect(events.find(({ name }) => name === 'provider.response')).toMatchObject({
      input_tokens: 127,
      cache_read_tokens: 100,
    });
  });
});

describe('Responses', () => {
  test('a sound is not measured as text', async () => {
    const content = [{ type: 'input_audio', audio_url: `data:audio/wav;base64,${'UklGRiQA'.repeat(200_000)}` }];
    const send = guardedFetch({
      guards: recommended(),
      fetch: async () => Response.json(wholeOf('responses', { text: 'Hi' })),
    });
    const body = JSON.stringify({ input: [{ role: 'user', content }] });
    expect((await send('http://127.0.0.1/v1/responses', { method: 'POST', body })).status).toBe(200);
  });

  test('each command of a hosted shell keeps its index and its own text', async () => {
    const about = (command_index, type) => ({
      type: `response.shell_call_command.${type}`,
      output_index: 0,
      command_index,
    });
    const deltas = PIECES.flatMap((delta) => [0, 1].map((at) => ({ ...about(at, 'delta'), delta })));
    const events = await streamed(
      'responses',
      responseOf([...deltas, ...[0, 1].map((at) => ({ ...about(at, 'done'), command: RAW }))]),
    );
    for (const at of [0, 1]) {
      const own = events.filter(({ command_index }) => command_index === at);
      expect([joined(own, 'delta'), own.at(-1).command]).toEqual([CLEAN, CLEAN]);
    }
  });

  test('a call that is itself incomplete is not delivered', async () => {
    const reply = wholeOf('responses', { calls: [CALL, { ...CALL, id: 'call_2' }] });
    reply.output[0].status = 'incomplete';
    expect((await whole('responses', reply)).output).toMatchObject([{ call_id: 'call_2' }]);
    const events = await streamed(
      'responses',
      JSON.parse(
        JSON.stringify(eventsOf('responses', { calls: [CALL, { ...CALL, id: 'call_2' }] })).replaceAll(
          '"fc_1_0","status":"completed"',
          '"fc_1_0","status":"incomplete"',
        ),
      ),
    );
    expect(events.filter(({ item }) => item)).toMatchObject(
      Array(2).fill({ output_index: 0, item: { call_id: 'call_2' } }),
    );
  });

  test('a partial picture does not wait for the end', async () => {
    const picture = { type: 'response.image_generation_call.partial_image', partial_image_b64: SECRET, size: '64x64' };
    expect((await streamed('responses', [picture]))[0]).toMatchObject(picture);
  });

  test('a call of an unknown kind is judged', async () => {
    const guards = recommended({ guards: { tool_policy: { options: { tools: { novel: 'deny' } } } } });
    const output = [{ type: 'novel_call', call_id: 'call_1', action: { to: MASKED } }];
    expect(await whole('responses', { output }, { guards })).toMatchObject({ error: { code: 'tool_denied' } });
  });
});

describe("what the vendor's own tools gave counts as untrusted text", () => {
  const strict = () => ({ guards: recommended({ guards: { tool_policy: { options: { provenance: 'strict' } } } }) });
  const REFUSED = { error: { guard: 'tool_policy' } };
  const after = (api, field, ...before) => {
    const reply = wholeOf(api, { calls: [CALL] });
    return { ...reply, [field]: [...before, ...(reply[field] ?? [])] };
  };

  test.each(Object.keys(REQUESTS))('and without any, a call passes (%s)', async (api) => {
    expect(await whole(api, wholeOf(api, { calls: [CALL] }), strict())).not.toHaveProperty('error');
  });

  test.each([
    ['web_search_call', 'responses', 'output'],
    ['file_search_call', 'responses', 'output'],
    ['code_interpreter_call', 'responses', 'output'],
    ['mcp_list_tools', 'responses', 'output'],
    ['novel_call', 'responses', 'output'],
    ['web_search_tool_result', 'messages', 'content'],
    ['mcp_tool_listing', 'messages', 'content'],
    ['web', 'chat', 'search_results'],
  ])('%s', async (type, api, field) => {
    expect(await whole(api, after(api, field, { type, id: 'tool_1' }), strict())).toMatchObject(REFUSED);
  });

  test('the citations of a chat model that searches', async () => {
    const annotations = [{ type: 'url_citation', url_citation: { url: 'https://lamps.example/' } }];
    const events = [chunk({ annotations }), ...eventsOf('chat', { calls: [CALL] })];
    expect((await streamed('chat', events, strict())).at(-1)).toMatchObject(REFUSED);
  });

  test('also in a later turn', async () => {
    const send = guardedFetch({
      ...strict(),
      fetch: async () => Response.json(wholeOf('responses', { calls: [CALL] })),
    });
    const body = JSON.stringify({ input: [...HELLO, { type: 'web_search_call', id: 'ws_1' }, ...HELLO] });
    expect(await (await send('http://127.0.0.1/v1/responses', { method: 'POST', body })).json()).toMatchObject(REFUSED);
  });
});
