// Writes a scripted turn as each vendor's API would: `whole` as one body, and `events` as a stream. Every stream ends
// with `CLOSING_EVENTS[api]` events that a connection which is cut off never delivers.

const pieces = (text) => text.match(/.{1,3}/gsu) ?? [];

const chat = {
  reason: ({ finish, calls }) => finish?.replace('-', '_') ?? (calls.length > 0 ? 'tool_calls' : 'stop'),
  usage: { prompt_tokens: 7, completion_tokens: 3, total_tokens: 10 },
  head: ({ id }, object) => ({ id: `chatcmpl-${id}`, object, created: 1, model: 'gpt-4o' }),

  whole(turn) {
    const tool_calls = turn.calls.map(({ id, name, json }) => ({
      id,
      type: 'function',
      function: { name, arguments: json },
    }));
    const message = {
      role: 'assistant',
      content: turn.text ?? null,
      reasoning_content: turn.thinking,
      ...(tool_calls.length > 0 && { tool_calls }),
    };
    const choices = [{ index: 0, message, finish_reason: chat.reason(turn) }];
    return { ...chat.head(turn, 'chat.completion'), choices, usage: chat.usage };
  },

  events(turn) {
    const chunk = (delta, finish_reason = null) => ({
      ...chat.head(turn, 'chat.completion.chunk'),
      choices: [{ index: 0, delta, finish_reason }],
    });
    return [
      chunk({ role: 'assistant', content: '' }),
      ...pieces(turn.thinking ?? '').map((reasoning_content) => chunk({ reasoning_content })),
      ...pieces(turn.text ?? '').map((content) => chunk({ content })),
      ...turn.calls.flatMap(({ id, name, json }, index) => [
        chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] }),
        ...pieces(json).map((piece) => chunk({ tool_calls: [{ index, function: { arguments: piece } }] })),
      ]),
      { ...chunk({}, chat.reason(turn)), usage: chat.usage },
      '[DONE]',
    ];
  },
};

const responses = {
  whole({ id, text, calls, finish }) {
    const content = [{ type: 'output_text', text, annotations: [] }];
    const status = 'completed';
    return {
      id: `resp_${id}`,
      object: 'response',
      created_at: 1,
      model: 'gpt-4o',
      status: finish ? 'incomplete' : 'completed',
      incomplete_details: finish ? { reason: finish === 'length' ? 'max_output_tokens' : 'content_filter' } : null,
      output: [
        ...(text === undefined ? [] : [{ type: 'message', id: `msg_${id}`, role: 'assistant', status, content }]),
        ...calls.map(({ id: call_id, name, json }, at) => ({
          ...{ type: 'function_call', id: `fc_${id}_${at}`, status },
          ...{ call_id, name, arguments: json },
        })),
      ],
      usage: { input_tokens: 7, output_tokens: 3, total_tokens: 10 },
    };
  },

  events(turn) {
    const response = responses.whole(turn);
    const items = response.output.flatMap((item, output_index) => {
      const event = (type, fields) => ({ type: `response.${type}`, item_id: item.id, output_index, ...fields });
      const [part] = item.content ?? [];
      const inPart = (type, fields) => event(type, { content_index: 0, ...fields });
      const body = part
        ? [
            inPart('content_part.added', { part: { ...part, text: '' } }),
            ...pieces(part.text).map((delta) => inPart('output_text.delta', { delta })),
            inPart('output_text.done', { text: part.text }),
            inPart('content_part.done', { part }),
          ]
        : [
            ...pieces(item.arguments).map((delta) => event('function_call_arguments.delta', { delta })),
            event('function_call_arguments.done', { arguments: item.arguments }),
          ];
      const empty = { ...item, status: 'in_progress', ...(part ? { content: [] } : { arguments: '' }) };
      return [
        { type: 'response.output_item.added', output_index, item: empty },
        ...body,
        { type: 'response.output_item.done', output_index, item },
      ];
    });
    const opened = { ...response, status: 'in_progress', incomplete_details: null, output: [], usage: null };
    return [
      { type: 'response.created', response: opened },
      ...items,
      { type: `response.${response.status}`, response },
    ].map((event, sequence_number) => ({ ...event, sequence_number }));
  },
};

export const SIGNATURE = 'c2lnbmVkIGJ5IHRoZSB2ZW5kb3I=';

const messages = {
  whole: ({ id, text, thinking, citations, calls, finish }) => ({
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model: 'claude-sonnet-4-5',
    content: [
      ...(thinking === undefined ? [] : [{ type: 'thinking', thinking, signature: SIGNATURE }]),
      ...(text === undefined ? [] : [{ type: 'text', text, citations }]),
      ...calls.map(({ id, name, json }) => ({ type: 'tool_use', id, name, input: JSON.parse(json) })),
    ],
    stop_reason:
      { length: 'max_tokens', 'content-filter': 'refusal' }[finish] ?? (calls.length > 0 ? 'tool_use' : 'end_turn'),
    stop_sequence: null,
    usage: { input_tokens: 7, output_tokens: 3 },
  }),

  events(turn) {
    const { content, stop_reason, ...message } = messages.whole(turn);
    const asDeltas = {
      thinking: ({ thinking, signature }) => [
        { type: 'thinking', thinking: '' },
        ...pieces(thinking).map((piece) => ({ type: 'thinking_delta', thinking: piece })),
        { type: 'signature_delta', signature },
      ],
      text: ({ text, citations = [] }) => [
        { type: 'text', text: '' },
        ...citations.map((citation) => ({ type: 'citations_delta', citation })),
        ...pieces(text).map((piece) => ({ type: 'text_delta', text: piece })),
      ],
      tool_use: (block) => [
        { ...block, input: {} },
        ...pieces(turn.calls.find(({ id }) => id === block.id).json).map((partial_json) => ({
          type: 'input_json_delta',
          partial_json,
        })),
      ],
    };
    return [
      { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
      ...content.flatMap((block, index) => {
        const [content_block, ...deltas] = asDeltas[block.type](block);
        return [
          { type: 'content_block_start', index, content_block },
          ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
          { type: 'content_block_stop', index },
        ];
      }),
      { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage: message.usage },
      { type: 'message_stop' },
    ];
  },
};

const gemini = {
  chunk: ({ id }, parts, more?) => ({
    candidates: [{ content: { role: 'model', parts }, index: 0, ...more }],
    usageMetadata: { promptTokenCount: 7, candidatesTokenCount: 3, totalTokenCount: 10 },
    modelVersion: 'gemini-test',
    responseId: `reply-${id}`,
  }),
  ending: ({ finish }) => ({
    finishReason: { length: 'MAX_TOKENS', 'content-filter': 'SAFETY' }[finish] ?? finish ?? 'STOP',
  }),

  // Its calls have no ids, and the first one is signed.
  parts: ({ text, thinking, calls }, divide) => [
    ...(thinking === undefined ? [] : divide(thinking).map((piece) => ({ text: piece, thought: true }))),
    ...(text === undefined ? [] : divide(text).map((piece) => ({ text: piece }))),
    ...calls.map(({ name, json }, at) => ({
      functionCall: { name, args: JSON.parse(json) },
      ...(at === 0 && { thoughtSignature: SIGNATURE }),
    })),
  ],

  whole: (turn) =>
    gemini.chunk(
      turn,
      gemini.parts(turn, (text) => [text]),
      gemini.ending(turn),
    ),

  events: (turn) => [
    ...gemini.parts(turn, pieces).map((part) => gemini.chunk(turn, [part])),
    gemini.chunk(turn, [{ text: '' }], gemini.ending(turn)),
  ],
};

export const WIRE = { chat, responses, messages, gemini };
export const CLOSING_EVENTS = { chat: 2, responses: 1, messages: 2, gemini: 1 };
