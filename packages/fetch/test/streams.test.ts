import { guardedFetch } from '@phpclaw/fetch';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { recommended } from '../../../tools/test/support/conformance/scene.js';
import { eventsOf, MASKED, readEvents, relay, REQUESTS, sse, wholeOf } from './canned.js';

const bytesOf = (text) => new TextEncoder().encode(text);
const cutAt = (bytes, cuts) => ReadableStream.from([0, ...cuts].map((from, at) => bytes.subarray(from, cuts[at])));
const redacting = () => recommended({ guards: { pii_detection: { stages: { output: 'redact' } } } });

const TURN = { text: `Grüß 🙂 ${MASKED}`, calls: [{ id: 'call_1', name: 'act', json: `{"to":"${MASKED}"}` }] };

describe.each(Object.keys(REQUESTS))('%s', (api) => {
  const guards = recommended();
  const written = sse(eventsOf(api, TURN));

  test('a stream that is split at any one byte, or at every byte, gives the same result', async () => {
    const bytes = bytesOf(sse(eventsOf(api, TURN), '\r\n'));
    const expected = await relay(api, written, { guards });
    expect(expected).toContain('mira@example.org');
    expect(expected).not.toContain('EMAIL');
    const places = Array.from({ length: bytes.length - 1 }, (_, at) => at + 1);
    for (const at of places) expect(await relay(api, cutAt(bytes, [at]), { guards })).toBe(expected);
    expect(await relay(api, cutAt(bytes, places), { guards })).toBe(expected);
  });

  test('and so does one that is split at random', async () => {
    const bytes = bytesOf(written);
    const expected = await relay(api, written, { guards });
    const cuts = fc.array(fc.nat(bytes.length), { maxLength: 40 }).map((places) => places.sort((a, b) => a - b));
    await fc.assert(
      fc.asyncProperty(cuts, async (places) => (await relay(api, cutAt(bytes, places), { guards })) === expected),
      { numRuns: 100 },
    );
  });

  test.each([
    ['a byte order mark', `\uFEFF${written}`],
    ['carriage returns alone', sse(eventsOf(api, TURN), '\r')],
    ['no blank line at the end', written.trimEnd()],
    ['no space after the colons', written.replace(/^(data|event): /gm, '$1:')],
  ])('reads a stream with %s', async (_, variant) => {
    expect(await relay(api, variant, { guards })).toBe(await relay(api, written, { guards }));
  });

  test('a comment that keeps the connection open passes', async () => {
    expect(await relay(api, `: waiting\n\n${written}`)).toMatch(/^: waiting\n\n/);
  });

  test('what the output stage removes is in no event', async () => {
    const reply = sse(eventsOf(api, { text: 'Write to teo@other.example today' }));
    const relayed = await relay(api, reply, { guards: redacting() });
    expect(relayed).toContain('[REDACTED]');
    expect(relayed).not.toMatch(/teo|oth/);
  });

  test('an event that is not JSON ends the stream with an error that does not quote it', async () => {
    const relayed = await relay(api, 'data: teo@other.example\n\n');
    expect(readEvents(relayed)).toMatchObject([{ error: { code: 'provider_error' } }]);
    expect(relayed).not.toContain('teo@');
  });

  test("the vendor's error event passes, and no held call follows it", async () => {
    const error = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
    const relayed = await relay(api, sse([...eventsOf(api, TURN).slice(0, -2), error]));
    expect(readEvents(relayed).at(-1)).toEqual(error);
    expect(relayed).not.toContain('call_1');
  });

  test('text leaves before the reply has ended, and cancelling closes the source', async () => {
    const [path, request] = REQUESTS[api];
    const beginning = bytesOf(sse(eventsOf(api, { text: 'Lamps are lovely. '.repeat(20) }).slice(0, 80)));
    const cancel = vi.fn();
    const source = new ReadableStream({ start: (controller) => controller.enqueue(beginning), cancel });
    const send = guardedFetch({ guards, fetch: async () => new Response(source) });
    const body = JSON.stringify({ ...request, stream: true });
    const response = await send(`http://127.0.0.1/v1${path}`, { method: 'POST', body });
    for await (const frame of response.body.pipeThrough(new TextDecoderStream())) if (frame.includes('Lam')) break;
    await vi.waitFor(() => expect(cancel).toHaveBeenCalledOnce());
  });

  test('a whole reply that needs no change keeps its content, unknown fields and long numbers too', async () => {
    const calls = [{ id: 'call_1', name: 'act', json: '{ "note": "caf\\u00e9" }' }];
    const reply = JSON.stringify(wholeOf(api, { text: 'Hello', calls })).replace(/}$/, ',"seed":9007199254740993}');
    expect(await relay(api, reply, { stream: false })).toBe(reply);
  });
});

describe('servers that are compatible with Chat Completions', () => {
  const chunk = (delta, finish_reason = null, index = 0) => ({ choices: [{ index, delta, finish_reason }] });
  const deltas = (text) => readEvents(text).flatMap(({ choices }) => choices.map(({ delta }) => delta));
  const contentOf = (text) => deltas(text).map(({ content }) => content ?? '');

  test.each([
    ['no finish reason', [chunk({ content: `Hi ${MASKED}` }), '[DONE]']],
    ['no [DONE]', [chunk({ content: `Hi ${MASKED}` }), chunk({}, 'stop')]],
    [
      'text in the last chunk',
      [chunk({ content: `Hi ${MASKED.slice(0, 4)}` }), chunk({ content: MASKED.slice(4) }, 'stop'), '[DONE]'],
    ],
    ["Azure's first chunk, which has no choice", [{ choices: [] }, chunk({ content: `Hi ${MASKED}` }, 'stop')]],
  ])('%s', async (_, events) => {
    expect(contentOf(await relay('chat', sse(events))).join('')).toBe('Hi mira@example.org');
  });

  test('calls that all have the same index, or arguments as an object, are judged one by one', async () => {
    const call = (id, args) => chunk({ tool_calls: [{ index: 0, id, function: { name: 'act', arguments: args } }] });
    const relayed = await relay('chat', sse([call('a', `{"to":"${MASKED}"}`), call('b', { n: 2 }), '[DONE]']));
    expect(deltas(relayed).flatMap(({ tool_calls: calls }) => calls ?? [])).toEqual([
      { index: 0, id: 'a', function: { name: 'act', arguments: '{"to":"mira@example.org"}' } },
      { index: 1, id: 'b', function: { name: 'act', arguments: '{"n":2}' } },
    ]);
  });

  test('interleaved choices are each restored, and the usage stays last', async () => {
    const usage = { choices: [], usage: { prompt_tokens: 7 } };
    const pieces = [MASKED.slice(0, 4), MASKED.slice(4)].flatMap((content) =>
      [0, 1].map((index) => chunk({ content }, null, index)),
    );
    const events = readEvents(await relay('chat', sse([...pieces, chunk({}, 'stop', 0), chunk({}, 'stop', 1), usage])));
    const said = ['', ''];
    for (const { index, delta } of events.flatMap(({ choices }) => choices)) said[index] += delta.content ?? '';
    expect(said).toEqual(['mira@example.org', 'mira@example.org']);
    expect(events.at(-1)).toEqual(usage);
  });

  test('reasoning is restored', async () => {
    const relayed = await relay('chat', sse(eventsOf('chat', { thinking: `It is ${MASKED}`, text: 'Hi' })));
    const thoughts = deltas(relayed).map(({ reasoning_content: thought }) => thought ?? '');
    expect(thoughts.join('')).toBe('It is mira@example.org');
  });
});

test('a citation keeps marking its words when the text before it is restored', async () => {
  const reply = wholeOf('responses', { text: `${MASKED}, see the manual` });
  const cited = {
    type: 'url_citation',
    url: 'https://lamps.example/',
    title: 'Manual',
    start_index: MASKED.length + 10,
    end_index: MASKED.length + 16,
  };
  reply.output[0].content[0].annotations = [cited];
  const { output } = JSON.parse(await relay('responses', JSON.stringify(reply), { stream: false }));
  const [{ text, annotations }] = output[0].content;
  expect(text).toBe('mira@example.org, see the manual');
  expect(text.slice(annotations[0].start_index, annotations[0].end_index)).toBe('manual');
});

test('a built-in call that the application runs is judged under the name of its kind', async () => {
  const call = { type: 'shell_call', call_id: 'call_1', action: { commands: ['ls'] } };
  const guards = recommended({ guards: { tool_policy: { options: { tools: { shell: 'deny' } } } } });
  const reply = JSON.stringify({ ...wholeOf('responses', {}), output: [call] });
  const relayed = await relay('responses', reply, { stream: false, guards, onRefusal: 'continue' });
  expect(JSON.parse(relayed)).toMatchObject({ error: { code: 'tool_denied', guard: 'tool_policy' } });
});
