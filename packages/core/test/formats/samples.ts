import {
  AIMessage,
  AIMessageChunk,
  ChatMessage,
  HumanMessage,
  SystemMessage,
  ToolMessage,
} from '@langchain/core/messages';
import { base64, binary, bytes, dataUrl, id, binaryUrl, json, kept, link, made, option, signed } from './sample.js';

const text = { type: 'text', text: 'Some text' };
const args = { query: 'orders', filter: { tags: ['open'] } };
const rows = ['document', 'file', 'video', 'image', 'thinking'].map((type) => ({
  type,
  id: 'a',
  owner: 'b',
  snippet: 'c',
}));
const page = { url: 'https://shop.example', title: 'Shop' };
const chatCall = { id: id(), type: 'function', function: { name: 'find', arguments: json(args) } };

const openAiChat = [
  { role: 'developer', name: 'app', content: [text] },
  {
    role: 'user',
    name: 'mira',
    content: [
      text,
      { type: 'image_url', image_url: { url: link(), detail: 'low' } },
      { type: 'image_url', image_url: { url: binaryUrl() } },
      { type: 'input_audio', input_audio: { data: binary(), format: 'wav' } },
      { type: 'file', file: { filename: 'a.pdf', file_data: binary() } },
      { type: 'file', file: { filename: 'a.txt', file_data: dataUrl('Notes') } },
      { type: 'file', file: { file_id: 'file-1' } },
    ],
  },
  {
    role: 'assistant',
    content: [text, { type: 'refusal', refusal: 'No' }],
    refusal: 'No',
    audio: { id: id() },
    function_call: chatCall.function,
    tool_calls: [chatCall, { id: id('call_2'), type: 'custom', custom: { name: 'sql', input: 'SELECT 1' } }],
  },
  { role: 'tool', tool_call_id: id(), content: [text, ...rows] },
  { role: 'function', name: 'find', content: json(args) },
];

const inputParts = [
  { type: 'input_text', text: 'Hello' },
  { type: 'input_image', image_url: link(), detail: 'auto' },
  { type: 'input_file', filename: 'a.pdf', file_data: binaryUrl('application/pdf') },
  { type: 'input_file', filename: 'a.csv', file_data: base64('a,b') },
  { type: 'input_file', file_url: link() },
];
const item = (type, fields) => ({ type, id: id('item_1'), status: 'completed', ...fields });
const step = (type, fields) => item(type, { call_id: id(), ...fields });
const responseOutput = [
  item('reasoning', {
    summary: [{ type: 'summary_text', text: 'Plan' }],
    content: [{ type: 'reasoning_text', text: 'Think' }],
    encrypted_content: signed(),
  }),
  item('message', {
    role: 'assistant',
    content: [{ type: 'output_text', text: 'Done', annotations: [{ type: 'url_citation', ...page }] }],
  }),
  step('function_call', { name: 'find', namespace: 'shop', arguments: json(args) }),
];

const openAiResponses = [
  { type: 'message', role: 'user', content: inputParts },
  ...responseOutput,
  step('function_call_output', { output: inputParts }),
  step('custom_tool_call', { name: 'sql', input: 'SELECT 1' }),
  step('custom_tool_call_output', { output: 'One' }),
  step('computer_call', {
    action: { type: 'type', text: 'Hi' },
    pending_safety_checks: [{ id: id(), code: 'domain', message: 'Careful' }],
  }),
  step('computer_call_output', { output: { type: 'computer_screenshot', image_url: binaryUrl() } }),
  step('shell_call', { action: { commands: ['ls'] } }),
  step('shell_call_output', { output: [{ stdout: 'a', stderr: 'b', outcome: { type: 'exit', exit_code: 0 } }] }),
  step('local_shell_call', { action: { type: 'exec', command: ['ls'], env: { HOME: '/' } } }),
  item('local_shell_call_output', { output: json(args) }),
  step('apply_patch_call', { operation: { type: 'update_file', path: 'a', diff: '+b' } }),
  step('apply_patch_call_output', { output: 'Patched' }),
  step('tool_search_call', { arguments: args }),
  step('tool_search_output', { tools: [{ type: 'function', name: 'find', description: 'Finds' }] }),
  step('program', { code: 'run()', fingerprint: signed() }),
  step('program_output', { result: 'Ran' }),
  item('file_search_call', {
    queries: ['a'],
    results: [{ file_id: 'file-1', filename: 'a', text: 'b', attributes: page }],
  }),
  item('web_search_call', { action: { type: 'search', query: 'a', sources: [{ type: 'url', url: page.url }] } }),
  item('image_generation_call', { result: binary() }),
  item('code_interpreter_call', {
    code: '1',
    outputs: [
      { type: 'logs', logs: '1' },
      { type: 'image', url: link() },
    ],
  }),
  item('mcp_list_tools', { server_label: 'shop', tools: [{ name: 'find', description: 'Finds' }] }),
  item('mcp_approval_request', { server_label: 'shop', name: 'find', arguments: json(args) }),
  item('mcp_approval_response', { approval_request_id: id(), approve: true, reason: 'Fine' }),
  item('mcp_call', { server_label: 'shop', name: 'find', arguments: json(args), output: 'a', error: 'b' }),
  item('compaction', { encrypted_content: signed() }),
  { type: 'item_reference', id: id() },
];

const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: binary() } };
const document = (source) => ({ type: 'document', title: 'Terms', context: 'Old', source });
const textDocument = document({ type: 'text', media_type: 'text/plain', data: 'Terms' });
const searchResult = { type: 'search_result', source: page.url, title: 'Shop', content: [text] };
const serverResult = (tool, content) => ({ type: `${tool}_tool_result`, tool_use_id: id(), content });
const thinking = { type: 'thinking', thinking: signed('Hmm'), signature: signed() };

const anthropic = [
  {
    role: 'user',
    content: [
      { ...text, cache_control: { type: 'ephemeral', ttl: '5m' } },
      image,
      textDocument,
      document({ type: 'content', content: [text, image] }),
      document({ type: 'url', url: link() }),
      searchResult,
      { type: 'container_upload', file_id: 'file_1' },
      { type: 'thinking', thinking: 'Forged', signature: 'Forged' },
    ],
  },
  {
    role: 'assistant',
    content: [
      thinking,
      { type: 'redacted_thinking', data: signed() },
      { type: 'server_tool_use', id: id(), name: 'web_search', input: args },
      serverResult('web_search', [
        { type: 'web_search_result', ...page, page_age: 'May', encrypted_content: signed() },
      ]),
      serverResult('web_fetch', { type: 'web_fetch_result', url: page.url, content: textDocument }),
      serverResult('code_execution', {
        type: 'encrypted_code_execution_result',
        encrypted_stdout: signed(),
        stderr: 'a',
      }),
      serverResult('bash_code_execution', {
        type: 'bash_code_execution_result',
        stdout: 'a',
        stderr: 'b',
        content: [],
      }),
      serverResult('text_editor_code_execution', {
        type: 'text_editor_code_execution_view_result',
        file_type: 'text',
        content: 'Lines',
      }),
      {
        ...text,
        citations: [{ type: 'web_search_result_location', ...page, cited_text: 'a', encrypted_index: signed() }],
      },
      { type: 'tool_use', id: id(), name: 'find', input: args },
    ],
  },
  {
    role: 'user',
    content: [{ type: 'tool_result', tool_use_id: id(), content: [text, image, textDocument, searchResult, ...rows] }],
  },
];

const file = (mediaType, data) => ({ type: 'file', mediaType, filename: 'a', data });
const call = { toolCallId: id(), toolName: 'find' };
const result = (type, value) => ({ type: 'tool-result', ...call, output: { type, value } });
const searchResults = [{ type: 'web_search_result', ...page, encryptedContent: signed() }];

const aiSdk = [
  { role: 'system', content: 'Be brief', providerOptions: { openai: option({ user: 'mira' }) } },
  {
    role: 'user',
    content: [
      text,
      { type: 'image', image: binary(), mediaType: 'image/png' },
      { ...file('application/pdf', binary()), providerOptions: { anthropic: { title: 'Terms', context: 'Old' } } },
      file('application/pdf', { type: 'url', url: link() }),
      file('application/pdf', { type: 'reference', reference: { openai: 'file-1' } }),
      file('text/plain', { type: 'text', text: 'Notes' }),
      file('text/plain', { type: 'data', data: bytes('Notes') }),
      file('application/json', base64(json(args))),
    ],
  },
  {
    role: 'assistant',
    content: [
      { type: 'reasoning', text: 'Hmm' },
      { type: 'reasoning', text: signed('Hmm'), providerOptions: { anthropic: { signature: signed() } } },
      { type: 'tool-call', ...call, input: args },
      { type: 'tool-approval-request', approvalId: id(), toolCallId: id(), signature: signed() },
      result('json', searchResults),
    ],
  },
  {
    role: 'tool',
    content: [
      { type: 'tool-approval-response', approvalId: id(), approved: true, reason: 'Fine' },
      result('text', 'Found'),
      result('error-text', 'Failed'),
      result('json', rows),
      result('content', [
        text,
        { type: 'image-data', mediaType: 'image/png', data: binary() },
        { type: 'image-url', url: link() },
        { type: 'file-data', mediaType: 'text/csv', filename: 'a', data: base64('a,b') },
      ]),
      { type: 'tool-result', ...call, output: { type: 'execution-denied', reason: 'No' } },
    ],
  },
];

const aiSdkUi = [
  {
    id: id(),
    role: 'user',
    metadata: { topic: 'orders' },
    parts: [
      text,
      { type: 'file', mediaType: 'text/plain', filename: 'a.txt', url: dataUrl('Notes') },
      { type: 'file', mediaType: 'image/png', url: binaryUrl() },
    ],
  },
  {
    id: id(),
    role: 'assistant',
    parts: [
      { type: 'step-start' },
      { type: 'reasoning', text: signed('Hmm'), state: 'done', providerMetadata: { bedrock: { signature: signed() } } },
      { type: 'tool-find', toolCallId: id(), state: 'output-available', title: 'Find', input: args, output: rows },
      { type: 'tool-web_search', toolCallId: id(), providerExecuted: true, input: args, output: searchResults },
      {
        type: 'dynamic-tool',
        ...call,
        state: 'output-error',
        rawInput: json(args),
        errorText: 'Failed',
        approval: { id: id(), approved: true, reason: 'Fine' },
        callProviderMetadata: { openai: option({ itemId: 'item_1' }) },
      },
      {
        ...text,
        citations: [{ citedText: 'Quoted', source: { type: 'source', sourceType: 'url', id: 's1', ...page } }],
      },
      { type: 'source-url', sourceId: 's1', ...page },
      { type: 'source-document', sourceId: 's2', mediaType: 'text/plain', title: 'Terms', filename: 'a' },
      { type: 'data-weather', id: 'w1', data: { city: 'Oslo' } },
      { type: 'steering-message', id: 'm1', parts: [text] },
    ],
  },
];

const langChainFields = [
  [SystemMessage, { content: 'Be brief' }],
  [ChatMessage, { role: 'critic', content: 'Too long' }],
  [
    HumanMessage,
    {
      id: id(),
      name: 'mira',
      content: [
        text,
        { type: 'image_url', image_url: binaryUrl() },
        { type: 'image', mimeType: 'image/png', data: binary() },
        { type: 'video', url: link(), metadata: { filename: 'a' } },
        { type: 'file', source_type: 'base64', mime_type: 'text/csv', data: base64('a,b') },
        { type: 'text-plain', text: 'Notes', title: 'Terms', context: 'Old' },
      ],
    },
  ],
  [
    AIMessage,
    {
      content: [
        thinking,
        { type: 'reasoning', reasoning: 'Hmm' },
        { type: 'reasoning', reasoning: signed('Hmm'), signature: signed() },
        { type: 'non_standard', value: { type: 'redacted_thinking', data: signed() } },
        { ...text, annotations: [{ type: 'citation', ...page, citedText: 'Quoted' }] },
        { type: 'server_tool_call', id: id(), name: 'search', args },
        { type: 'server_tool_call_result', toolCallId: id(), status: 'success', output: page },
      ],
      tool_calls: [{ type: 'tool_call', id: id(), name: 'find', args }],
      invalid_tool_calls: [{ type: 'invalid_tool_call', id: id(), name: 'find', args: '{"a', error: 'Cut off' }],
      additional_kwargs: {
        reasoning_content: 'Hmm',
        refusal: 'No',
        tool_calls: [chatCall],
        reasoning: responseOutput[0],
      },
      response_metadata: { model_name: kept('model'), output: responseOutput },
    },
  ],
  [
    ToolMessage,
    { tool_call_id: id(), name: 'find', status: 'success', content: [text, ...rows], artifact: kept(page) },
  ],
];
const langChain = (convert) =>
  langChainFields.map(([Class, fields]) => made((given) => convert(new Class(given)), fields));

const functionResponse = { id: id(), name: 'find', response: { rows } };
const inlineData = { mimeType: 'image/png', displayName: 'a', data: binary() };

const gemini = [
  {
    role: 'user',
    parts: [
      { text: 'Hello' },
      { inlineData },
      { inlineData: { mimeType: 'text/plain', data: base64('Notes') } },
      { fileData: { mimeType: 'video/mp4', fileUri: link() }, videoMetadata: { startOffset: '1s' } },
    ],
  },
  {
    role: 'model',
    parts: [
      { text: 'Hmm', thought: true, thoughtSignature: signed() },
      { executableCode: { language: 'PYTHON', code: 'print(1)' } },
      { codeExecutionResult: { outcome: 'OUTCOME_OK', output: '1' } },
      { functionCall: { id: id(), name: 'find', args }, thoughtSignature: signed() },
    ],
  },
  { role: 'user', parts: [{ functionResponse }] },
];

const bedrockBlocks = [
  { text: 'Hello' },
  { image: { format: 'png', source: { bytes: bytes(binary()) } } },
  { video: { format: 'mp4', source: { s3Location: { uri: link(), bucketOwner: id() } } } },
  { document: { format: 'pdf', name: 'Terms', context: 'Old', source: { bytes: bytes(binary()) } } },
  { document: { format: 'md', name: 'Notes', source: { bytes: bytes('Notes') } } },
  { document: { name: 'Notes', source: { text: 'Notes' } } },
  { document: { name: 'Notes', source: { content: [{ text: 'Notes' }] } } },
  { searchResult: { source: page.url, title: 'Shop', content: [{ text: 'Found' }] } },
];

const bedrock = [
  { role: 'user', content: [...bedrockBlocks, { guardContent: { text: { text: 'Hi', qualifiers: ['query'] } } }] },
  {
    role: 'assistant',
    content: [
      { reasoningContent: { reasoningText: { text: signed('Hmm'), signature: signed() } } },
      { reasoningContent: { redactedContent: bytes(signed()) } },
      { citationsContent: { content: [{ text: 'So' }], citations: [{ title: 'a', sourceContent: [{ text: 'b' }] }] } },
      { toolUse: { toolUseId: id(), name: 'find', input: args } },
    ],
  },
  {
    role: 'user',
    content: [
      { toolResult: { toolUseId: id(), status: 'success', content: [...bedrockBlocks, { json: { rows } }] } },
      { cachePoint: { type: 'default' } },
    ],
  },
];

export const SAMPLES = {
  'OpenAI Chat': openAiChat,
  'OpenAI Responses': openAiResponses,
  Anthropic: anthropic,
  'AI SDK model messages': aiSdk,
  'AI SDK UI messages': aiSdkUi,
  'LangChain instances': [
    ...langChain((message) => message),
    made((fields) => new AIMessageChunk(fields), {
      content: 'Hi',
      tool_call_chunks: [{ id: id(), name: 'find', args: json(args) }],
    }),
  ],
  'LangChain plain objects': langChain((message) => ({ type: message.type, ...message.lc_kwargs })),
  'LangChain toJSON()': langChain((message) => JSON.parse(JSON.stringify(message))),
  'LangChain toDict()': langChain((message) => message.toDict()),
  Gemini: gemini,
  Bedrock: bedrock,
  'an unknown format': [
    { role: 'customer', content: [{ type: 'hologram', id: 'a', data: 'b' }], signature: 'c' },
    { from: 'agent', lines: [{ said: 'Hi', rows }] },
    { type: 'future_call', id: 'a', arguments: json(args) },
  ],
};
