// Fails when an installed SDK has a kind that nobody has classified. Until then it is treated safely, but perhaps not
// well: its text waits for the end of its block, and a finish reason withholds the calls.
import { describe, expect, test } from 'vitest';
import { ANTHROPIC_PARTS } from '../../core/src/formats/anthropic.js';
import { GEMINI_PART } from '../../core/src/formats/gemini.js';
import { CHAT_MESSAGE, CHAT_PARTS } from '../../core/src/formats/openai-chat.js';
import { RESPONSES_ITEMS, RESPONSES_PARTS } from '../../core/src/formats/openai-responses.js';
import { REASONS as CHAT_REASONS } from '../src/chat/completion.js';
import { REASONS as GEMINI_REASONS } from '../src/gemini/reply.js';
import { REASONS as MESSAGES_REASONS } from '../src/messages/message.js';
import { REASONS as RESPONSES_REASONS } from '../src/responses/output.js';
import { isOwnCall, isUnknownCall } from '../src/responses/tool-calls.js';
import { CLEAN, eventsOf, PIECES, RAW, readEvents, relay, sse } from './canned.js';
import { Declarations } from './sdk-kinds.js';

const chat = Declarations.of('openai/resources/chat/completions/completions.d.ts');
const completions = Declarations.of('openai/resources/completions.d.ts');
const responses = Declarations.of('openai/resources/responses/responses.d.ts');
const messages = Declarations.of('@anthropic-ai/sdk/resources/messages/messages.d.ts');
const betaMessages = Declarations.of('@anthropic-ai/sdk/resources/beta/messages/messages.d.ts');
const gemini = Declarations.of('@google/genai/dist/genai.d.ts');

const words = (text) => text.trim().split(/\s+/);
const unclassified = (kinds, known) => kinds.filter((kind) => !known.includes(kind));
const anthropics = (name, ...fields) => [
  ...messages.values(name, ...fields),
  ...betaMessages.values(`Beta${name}`, ...fields),
];

/** The events of the Responses API, without their first word and their last. */
const RESPONSE_EVENTS = {
  text: words(`output_text refusal reasoning_text reasoning_summary_text audio.transcript code_interpreter_call_code
    mcp_call_arguments shell_call_command`),
  argumentsOfCalls: words('function_call_arguments custom_tool_call_input'),
  unread: words('audio shell_call_output_content'),
  whole: words('output_item content_part reasoning_summary_part output_text.annotation'),
  progress: words(
    'code_interpreter_call file_search_call web_search_call image_generation_call mcp_call mcp_list_tools',
  ),
};
const STEPS = words('added delta done in_progress searching interpreting generating partial_image completed failed');
const OF_THE_RESPONSE = words('created queued in_progress completed incomplete failed');

test.each([
  [
    'Chat Completions',
    [
      ...chat.values('ChatCompletion', 'choices', 'finish_reason'),
      ...chat.values('ChatCompletionChunk', 'choices', 'finish_reason'),
    ],
    CHAT_REASONS,
  ],
  ['Completions', completions.values('CompletionChoice', 'finish_reason'), CHAT_REASONS],
  ['Responses', responses.values('ResponseStatus'), RESPONSES_REASONS],
  ['Messages', anthropics('StopReason'), MESSAGES_REASONS],
  ['Gemini', gemini.values('FinishReason'), GEMINI_REASONS],
])('each finish reason of %s is known to mean success or not', (_, reasons, { success, cut }) => {
  expect(
    unclassified(
      reasons.map((reason) => reason.toLowerCase()),
      [...success, ...cut],
    ),
  ).toEqual([]);
});

test.each([
  ['field of a chat message', chat.fields('ChatCompletionMessage'), [...Object.keys(CHAT_MESSAGE), 'annotations']],
  [
    'field of a chat delta',
    chat.fields('ChatCompletionChunk.Choice.Delta'),
    words('role content refusal tool_calls function_call'),
  ],
  ['kind of chat call', chat.values('ChatCompletionMessageToolCall', 'type'), words('function custom')],
  ['chat part', chat.values('ChatCompletionContentPart', 'type'), Object.keys(CHAT_PARTS)],
  [
    'Responses item',
    responses.values('ResponseOutputItem', 'type'),
    [...Object.keys(RESPONSES_ITEMS), 'message', 'additional_tools'],
  ],
  [
    'Responses part',
    [
      ...responses.values('ResponseContentPartAddedEvent', 'part', 'type'),
      ...responses.values('ResponseInputContent', 'type'),
    ],
    [...Object.keys(RESPONSES_PARTS), 'refusal'],
  ],
  [
    'Responses event',
    responses.values('ResponseStreamEvent', 'type').map((type) => type.replace(/^response\./, '')),
    [
      'error',
      ...OF_THE_RESPONSE,
      ...Object.values(RESPONSE_EVENTS)
        .flat()
        .flatMap((stem) => STEPS.map((step) => `${stem}.${step}`)),
    ],
  ],
  [
    'Messages block',
    anthropics('ContentBlock', 'type'),
    [
      ...Object.keys(ANTHROPIC_PARTS),
      ...words(
        'web_search web_fetch advisor code_execution bash_code_execution text_editor_code_execution tool_search mcp',
      ).map((tool) => `${tool}_tool_result`),
      ...words('fallback mcp_tool_listing'),
    ],
  ],
  [
    'Messages delta',
    anthropics('RawContentBlockDelta', 'type'),
    words('text thinking signature input_json citations compaction').map((kind) => `${kind}_delta`),
  ],
  [
    'Messages event',
    anthropics('RawMessageStreamEvent', 'type'),
    words('message_start message_delta message_stop content_block_start content_block_delta content_block_stop'),
  ],
  [
    'flag on such an event',
    ['Start', 'Delta', 'Stop'].flatMap((step) => betaMessages.fields(`BetaRawContentBlock${step}Event`)),
    words('type index content_block delta replayed incomplete'),
  ],
  ['Gemini part', gemini.fields('Part'), [...Object.keys(GEMINI_PART.fields), 'thought']],
  ['field of a Gemini call', gemini.fields('FunctionCall'), words('id name args partialArgs willContinue')],
  [
    'field of a Gemini candidate',
    gemini.fields('Candidate'),
    words(`content index finishReason finishMessage continuationToken groundingMetadata urlContextMetadata
      citationMetadata safetyRatings tokenCount avgLogprobs logprobsResult`),
  ],
])('each %s is classified', (_, kinds, known) => {
  expect(kinds).not.toEqual([]);
  expect(unclassified(kinds, known)).toEqual([]);
});

test("each call of the Responses API is known to be the application's or the vendor's", () => {
  const items = responses.values('ResponseOutputItem', 'type').map((type) => ({ type }));
  expect(items.filter(isUnknownCall)).toEqual([]);
  expect(items.filter(isOwnCall)).toContainEqual({ type: 'function_call' });
});

describe('the events of the Responses API are treated as they are classified', () => {
  async function deltasOf(stem) {
    const deltas = PIECES.map((delta) => ({ type: `response.${stem}.delta`, output_index: 0, delta }));
    const events = readEvents(await relay('responses', sse(eventsOf('responses', {}).toSpliced(1, 0, ...deltas))));
    return events.map(({ delta }) => delta ?? '').join('');
  }

  test.each([
    ['text', CLEAN],
    ['argumentsOfCalls', ''],
    ['unread', RAW],
  ])('%s', async (kind, expected) => {
    for (const stem of RESPONSE_EVENTS[kind]) expect([stem, await deltasOf(stem)]).toEqual([stem, expected]);
  });
});

test('a kind that an SDK adds is noticed, and so is a type that it renames', () => {
  const sdk = new Declarations(`
    export type Event = Known | Event.Added;
    export interface Known { type: 'known' }
    export declare namespace Event { interface Added { type: Kind } type Kind = 'added' | null }`);
  expect(unclassified(sdk.values('Event', 'type'), ['known'])).toEqual(['added']);
  expect(() => sdk.values('Renamed')).toThrow('Renamed is not declared');
  expect(() => sdk.values('Event', 'kind')).toThrow('lists no strings');
});
