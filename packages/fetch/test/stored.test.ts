import { toFile } from 'openai';
import { describe, expect, test, vi } from 'vitest';
import { recommended, ruling } from '../../../tools/test/support/conformance/scene.js';
import { eventsOf, HELLO, sse, wholeOf } from './canned.js';
import { CLAUDE, GPT } from './clients.js';
import { ATTACK, MAIL, PLACEHOLDER, startPlatform } from './platform.js';

const MIRA = { fetchOptions: { phpclaw: { callerId: 'mira' } } };
const WHO = { role: 'user', content: 'Who am I?' };
const naming = (api) => (mail) => wholeOf(api, { text: `It is ${mail}` });
const lines = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

function expectMasked(received) {
  expect(received[0].text).toMatch(PLACEHOLDER);
  expect(received.map(({ text }) => text).join()).not.toContain(MAIL);
}

describe('a compacted history keeps the meaning of its placeholders', () => {
  const item = { type: 'compaction', id: 'cmp_1', encrypted_content: 'ZW5jcnlwdGVk' };
  const summary = (mail) => ({ type: 'compaction', content: `The user is ${mail}.`, signature: 'c2lnbmVk' });

  test('after /responses/compact', async () => {
    const { gpt, received } = await startPlatform({
      'POST /responses/compact': (mail) => ({ output: [{ role: 'user', content: `I am ${mail}` }, item] }),
      'POST /responses': naming('responses'),
    });
    const { output } = await gpt.responses.compact({ ...GPT, input: HELLO });
    expect(output).toEqual([...HELLO, item]);
    const input = [item, { role: 'user', content: 'Who am I? Not teo@example.org' }];
    expect((await gpt.responses.create({ ...GPT, input })).output_text).toBe(`It is ${MAIL}`);
    expectMasked(received);
  });

  test('but not for another caller', async () => {
    const { gpt } = await startPlatform({
      'POST /responses/compact': { output: [item] },
      'POST /responses': naming('responses'),
    });
    await gpt.responses.compact({ ...GPT, input: HELLO }, MIRA);
    expect((await gpt.responses.create({ ...GPT, input: [item, WHO] })).output_text).toMatch(PLACEHOLDER);
  });

  function streamed(mail) {
    const [start, ...rest] = eventsOf('messages', { text: '' });
    const events = [
      { type: 'content_block_start', index: 0, content_block: { ...summary(mail), content: null } },
      { type: 'content_block_delta', index: 0, delta: { type: 'compaction_delta', content: summary(mail).content } },
      { type: 'content_block_stop', index: 0 },
    ];
    return sse([start, ...events, ...rest.slice(-2)]);
  }

  test.each([false, true])("in Anthropic's signed summary, which is never changed; streamed: %s", async (streams) => {
    const whole = (mail) => ({ ...wholeOf('messages', {}), content: [summary(mail)] });
    const replies = { 'POST /messages': streams ? streamed : whole };
    const { claude, received, placeholder } = await startPlatform(replies);
    const body = { ...CLAUDE, messages: HELLO };
    const { content } = await (streams
      ? claude.beta.messages.stream(body).finalMessage()
      : claude.beta.messages.create(body));
    expect(content).toEqual([summary(placeholder())]);

    replies['POST /messages'] = naming('messages');
    const next = await claude.beta.messages.create({ ...CLAUDE, messages: [{ role: 'assistant', content }, WHO] });
    expect(received[1].json().messages[0].content).toEqual(content);
    expect(next.content[0].text).toBe(`It is ${MAIL}`);
  });
});

describe.each([
  ['reasoning_details', (text, more?) => ({ type: 'reasoning.text', index: 0, text, ...more })],
  ['thinking_blocks', (thinking, more?) => ({ type: 'thinking', thinking, ...more })],
])('%s', (field, block) => {
  async function ask(signed, streams) {
    const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
    const pieces = (mail) =>
      [block(`To ${mail}`), block('.'), block('', signed)].map((piece) => chunk({ [field]: [piece] }));
    const events = (mail) => sse([...pieces(mail), chunk({ role: 'assistant', content: 'Hi' }, 'stop'), '[DONE]']);
    const whole = (mail) => ({
      choices: [{ message: { role: 'assistant', content: 'Hi', [field]: [block(`To ${mail}.`, signed)] } }],
    });
    const { gpt, placeholder } = await startPlatform({ 'POST /chat/completions': streams ? events : whole });
    const body = { ...GPT, messages: HELLO };
    const { choices } = await (streams
      ? gpt.chat.completions.stream(body).finalChatCompletion()
      : gpt.chat.completions.create(body));
    return { blocks: choices[0].message[field], placeholder: placeholder() };
  }

  test.each([false, true])('stay as they were signed; streamed: %s', async (streams) => {
    const { blocks, placeholder } = await ask({ signature: 'c2lnbmVk' }, streams);
    expect(blocks).toEqual([block(`To ${placeholder}.`, { signature: 'c2lnbmVk' })]);
  });

  test.each([false, true])('are restored without a signature; streamed: %s', async (streams) => {
    expect((await ask({}, streams)).blocks).toEqual([block(`To ${MAIL}.`)]);
  });
});

describe('a stored conversation', () => {
  const items = (mail) => ({ data: [{ role: 'user', content: `I am ${mail}` }] });
  const replies = {
    'POST /conversations': { id: 'conv_A' },
    'POST /conversations/conv_A/items': items,
    'GET /conversations/conv_A/items': items,
    'POST /responses': naming('responses'),
  };

  test.each(['at its start', 'later'])(
    'is masked, and restored in replies and lists, with items added %s',
    async (when) => {
      const { gpt, received } = await startPlatform(replies);
      const { id } = await gpt.conversations.create(when === 'later' ? {} : { items: HELLO }, MIRA);
      if (when === 'later')
        expect((await gpt.conversations.items.create(id, { items: HELLO }, MIRA)).data).toEqual(HELLO);
      expect((await gpt.responses.create({ ...GPT, conversation: id, input: [WHO] }, MIRA)).output_text).toBe(
        `It is ${MAIL}`,
      );
      expect((await gpt.conversations.items.list(id, {}, MIRA)).data).toEqual(HELLO);
      expectMasked(received.slice(when === 'later' ? 1 : 0));
    },
  );

  test('takes no attack', async () => {
    const { gpt } = await startPlatform(replies);
    const attack = { items: [{ role: 'user', content: ATTACK }] };
    await expect(gpt.conversations.items.create('conv_A', attack)).rejects.toMatchObject({ code: 'blocked' });
  });

  test('from elsewhere does not become known by an item that is added', async () => {
    const { gpt } = await startPlatform(replies);
    await gpt.conversations.items.create('conv_A', { items: HELLO }, MIRA);
    await expect(gpt.responses.create({ ...GPT, conversation: 'conv_A', input: [WHO] }, MIRA)).rejects.toMatchObject({
      code: 'unknown_history',
    });
  });
});

test.each([false, true])('a response that is retrieved is restored; streamed: %s', async (streams) => {
  const stored = streams ? (mail) => sse(eventsOf('responses', { text: `It is ${mail}` })) : naming('responses');
  const { gpt } = await startPlatform({ 'POST /responses': naming('responses'), 'GET /responses/resp_1': stored });
  const { id } = await gpt.responses.create({ ...GPT, input: HELLO });
  const { output } = await (streams
    ? gpt.responses.stream({ response_id: id }).finalResponse()
    : gpt.responses.retrieve(id));
  expect(output[0].content[0].text).toBe(`It is ${MAIL}`);
});

describe("OpenAI's batches", () => {
  const entry = (custom_id, url, body) => ({ custom_id, method: 'POST', url, body });
  const chat = (id, content) => entry(id, '/v1/chat/completions', { ...GPT, messages: [{ role: 'user', content }] });
  const result = (custom_id, turn) => ({ custom_id, response: { status_code: 200, body: wholeOf('chat', turn) } });
  const batch = { id: 'batch_1', input_file_id: 'file-In', output_file_id: 'file-Out' };
  const replies = {
    'POST /files': { id: 'file-In' },
    'POST /batches': { id: 'batch_1' },
    'GET /batches/batch_1': batch,
    'GET /files/file-Out/content': (mail) =>
      lines(result('a', { text: `It is ${mail}` }), result('b', { calls: [{ id: 'c', name: 'act', json: '{}' }] })),
  };
  const upload = async (gpt, text, options?) =>
    gpt.files.create({ purpose: 'batch', file: await toFile(Buffer.from(text), 'batch.jsonl') }, options);
  const download = async (gpt, id, options?) =>
    (await (await gpt.files.content(id, options)).text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  test('are masked line by line, in a file as it was saved', async () => {
    const { gpt, received, placeholder } = await startPlatform(replies);
    const file = (mail, type) =>
      `\uFEFF${lines(chat('a', `$& ${mail}`))}\r\n{ "url": "/v1/responses", "body": {} }\r\n${lines(entry('b', '/v1/embeddings', { input: type }))}`;
    await upload(gpt, file(MAIL, MAIL));
    const form = await new Response(received[0].bytes, { headers: received[0].headers }).formData();
    expect(Buffer.from(await form.get('file').arrayBuffer()).toString()).toBe(file(placeholder(), '<EMAIL>'));
    expect([form.get('purpose'), form.get('file').name]).toEqual(['batch', 'batch.jsonl']);
  });

  test('have their results restored, and their calls judged', async () => {
    const { gpt } = await startPlatform(replies, { guards: recommended({ use: [ruling('deny')] }) });
    const { id: input_file_id } = await upload(gpt, lines(chat('a', MAIL), chat('b', 'Act')));
    const { id } = await gpt.batches.create({
      input_file_id,
      endpoint: '/v1/chat/completions',
      completion_window: '24h',
    });
    await gpt.batches.retrieve(id);
    const [answered, refused] = await download(gpt, (await gpt.batches.retrieve(id)).output_file_id);
    expect(answered.response.body.choices[0].message.content).toBe(`It is ${MAIL}`);
    expect(refused).toMatchObject({
      custom_id: 'b',
      response: null,
      error: { message: expect.stringContaining('House rules') },
    });
  });

  test('are restored elsewhere by their exchange, and without it there is a warning', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { gpt } = await startPlatform(replies);
    const own = { fetchOptions: { phpclaw: { exchange: recommended().exchange({ callerId: 'jobs' }) } } };
    await upload(gpt, lines(chat('a', MAIL)), own);
    expect(JSON.stringify(await download(gpt, 'file-Out', own))).toContain(MAIL);
    expect(warn).not.toHaveBeenCalled();
    expect(JSON.stringify(await download(gpt, 'file-Out'))).not.toContain(MAIL);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('placeholders that are not known'));
    warn.mockRestore();
  });

  test.each([
    ['an attack', lines(chat('b', ATTACK))],
    ['broken JSON', `{"body": "${MAIL}`],
    ['a value for an endpoint that cannot be masked', lines(entry('b', '/v1/images/generations', { prompt: MAIL }))],
  ])('are refused for %s, and the line is named', async (_, line) => {
    const { gpt, received } = await startPlatform(replies);
    await expect(upload(gpt, lines(chat('a', 'Hi')) + line)).rejects.toThrow('Request 2 of the batch');
    expect(received).toEqual([]);
  });

  test('leave any other file as it is', async () => {
    const { gpt } = await startPlatform({ 'GET /files/file-2/content': '{ "a": 1 }\r\n' });
    expect(await (await gpt.files.content('file-2')).text()).toBe('{ "a": 1 }\r\n');
  });
});

test("Anthropic's batches are masked, and their results restored", async () => {
  const { claude, received } = await startPlatform({
    'POST /messages/batches': { id: 'msgbatch_1' },
    'GET /messages/batches/msgbatch_1': { id: 'msgbatch_1', results_url: '/v1/messages/batches/msgbatch_1/results' },
    'GET /messages/batches/msgbatch_1/results': (mail) =>
      lines({ custom_id: 'a', result: { type: 'succeeded', message: naming('messages')(mail) } }),
  });
  const { id } = await claude.messages.batches.create({
    requests: [{ custom_id: 'a', params: { ...CLAUDE, messages: HELLO } }],
  });
  const texts = [];
  for await (const { result } of await claude.messages.batches.results(id)) texts.push(result.message.content[0].text);
  expect(texts).toEqual([`It is ${MAIL}`]);
  expectMasked(received);
});
