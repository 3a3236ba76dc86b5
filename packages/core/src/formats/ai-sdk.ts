// Model messages, the prompt that a middleware sees, and the UI messages of `useChat`.
import { citations } from './anthropic.js';
import { inFile, payload } from './file.js';
import { reasoningDetails } from './openai-chat.js';
import { content, data, each, json, opaque, prose, quoted, reasoning, record, returned, settings } from './rules.js';
import { binary, encrypted, hasSignature, unlessSigned, unread, word } from './rules.js';
import { isFilled, isNode, isWord, shape, type Node, type Rule, type Shapes, type Traits } from './shape.js';

/** Providers put these few options into the prompt. The others are settings, ids and signatures. */
const cited = { citedText: quoted(data), cited_text: quoted(data) };
const promptOptions = record(
  {
    title: quoted(data),
    context: quoted(data),
    ...cited,
    citations,
    content,
    text: prose,
    reasoning_details: reasoningDetails,
  },
  { rest: unread },
);
const byProvider = record({}, { rest: promptOptions });
const options = { providerOptions: byProvider, providerMetadata: byProvider };

export function optionsOf({ providerOptions, providerMetadata }: Node): Node[] {
  const providers = providerOptions ?? providerMetadata;
  const named = Object.entries(isNode(providers) ? providers : {}).filter(([provider]) => isWord(provider));
  return named.map(([, given]) => given).filter(isNode);
}

const isSigned = (part: Node): boolean => optionsOf(part).some(hasSignature);

/** Anthropic's compaction summary comes as a text part. */
const isSignedSummary = (part: Node): boolean =>
  optionsOf(part).some((given) => given.type === 'compaction' && hasSignature(given));

function dropBrokenSignature(part: Node, original: Node): void {
  if (part.text !== original.text && isSignedSummary(part)) for (const given of optionsOf(part)) delete given.signature;
}

const taggedData = inFile(
  record(
    { data: payload, url: payload, originalUrl: payload, text: quoted(data), reference: settings },
    { rest: word },
  ),
);
const fileData: Rule = (value, place, scope, holder) => {
  // Without a media type, an object here is a tool's own data and not a provider's reference.
  const isTagged =
    isNode(value) && !(value instanceof ArrayBuffer) && (isFilled(holder.mediaType) || scope.speaker !== 'tool');
  return (isTagged ? taggedData : payload)(value, place, scope, holder);
};

const file = { mediaType: word, filename: data, providerReference: settings, ...options };
const inlineFile = shape({ ...file, data: fileData, url: payload, originalUrl: payload });
const storedFile = shape({ ...file, fileId: (value, ...at) => (isNode(value) ? settings : word)(value, ...at) });

const SERVER_RESULTS = new Map<unknown, Rule>([
  ['web_search_result', record({ encryptedContent: encrypted })],
  ['advisor_redacted_result', record({ encryptedContent: encrypted })],
  ['encrypted_code_execution_result', record({ encrypted_stdout: encrypted })],
]);

/** A tool's own data. What Anthropic's server tools return comes this way too, and is partly encrypted. */
const toolData: Rule = (value, ...at) => {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  const known = isNode(first) && SERVER_RESULTS.get(first.type);
  return (known ? each(known) : data)(value, ...at);
};

const OUTPUTS = new Map<unknown, Rule>([
  ['content', record({ value: content, ...options })],
  ['text', record({ value: prose, ...options })],
  ['error-text', record({ value: prose, ...options })],
  ['json', record({ value: toolData, ...options })],
  ['error-json', record({ value: data, ...options })],
  ['execution-denied', record({ reason: prose, ...options })],
]);
const output: Rule = (value, ...at) => ((isNode(value) && OUTPUTS.get(value.type)) || data)(value, ...at);

/** A UI message holds what the tool itself returned, which may be a list of parts. */
const uiOutput: Rule = (value, place, scope, holder) => {
  const isParts = isNode(value) && value.type === 'content';
  return (isParts ? output : holder.providerExecuted === true ? toolData : data)(value, place, scope, holder);
};

const call = { toolCallId: opaque, toolName: word, ...options };
const CALL: Traits = { call: ({ toolCallId, toolName }) => [toolCallId, toolName] };
const approval = { reason: data, signature: opaque, inputSchemaInput: data };
const sourceFields = { id: word, sourceId: word, sourceType: word, url: data, title: data, ...file };
const source = shape(sourceFields, { speaker: 'tool' });

const uiTool = {
  ...call,
  state: word,
  title: data,
  input: data,
  rawInput: json,
  inputEncoding: word,
  output: returned(uiOutput),
  errorText: returned(prose),
  approval: record({ id: opaque, ...approval }),
  toolMetadata: data,
  callProviderMetadata: byProvider,
  resultProviderMetadata: byProvider,
};

export const AI_SDK_PARTS = {
  text: shape(
    {
      text: unlessSigned(isSignedSummary, prose),
      state: word,
      citations: quoted(each(record({ source: record(sourceFields) }))),
      ...options,
    },
    { finish: dropBrokenSignature },
  ),
  reasoning: shape({ id: word, text: reasoning(isSigned), state: word, ...options }),
  custom: shape({ kind: word, ...options }),
  image: shape({ ...file, image: fileData }),
  file: inlineFile,
  media: inlineFile,
  'reasoning-file': inlineFile,
  'file-data': inlineFile,
  'file-url': inlineFile,
  'file-id': storedFile,
  'file-reference': storedFile,
  'image-data': shape({ ...file, data: binary }),
  'image-url': inlineFile,
  'image-file-id': storedFile,
  'image-file-reference': storedFile,
  'tool-call': shape({ ...call, input: json }, CALL),
  'tool-result': shape({ ...call, output }, { ...CALL, speaker: 'tool' }),
  'tool-approval-request': shape({ ...call, approvalId: opaque, ...approval }, CALL),
  'tool-approval-response': shape({ ...call, approvalId: opaque, ...approval }, CALL),
  'dynamic-tool': shape(uiTool, CALL),
  'source-url': source,
  'source-document': source,
  'steering-message': shape({ id: word, parts: content }),
  'step-start': shape({}),
} satisfies Shapes;

/** A UI message names the tool in the part's type, as in `tool-weather`. */
export const UI_TOOL = shape(uiTool, {
  when: ({ type }) => typeof type === 'string' && type.startsWith('tool-'),
  call: ({ toolCallId, type }) => [toolCallId, (type as string).slice('tool-'.length)],
});

export const AI_SDK_MESSAGE = {
  id: opaque,
  parts: content,
  metadata: data,
  experimental_attachments: each(record({ name: data, contentType: word, url: payload })),
  ...options,
};
