import { inFile, payload } from './file.js';
import { CHAT_MESSAGE, CHAT_TOOL_CALL } from './openai-chat.js';
import { annotations, outputItems } from './openai-responses.js';
import { content, data, each, json, opaque, prose, quoted, reasoning, record } from './rules.js';
import { hasSignature, replyNotes, signature, unread, word } from './rules.js';
import { isNode, shape, type Node, type Rule, type Shapes, type Traits } from './shape.js';

const block = { id: word, index: word, thoughtSignature: signature, extras: record({ signature }) };

const isSigned = (holder: Node): boolean =>
  hasSignature(holder) || (isNode(holder.extras) && hasSignature(holder.extras));

const file = {
  ...block,
  ...{ mimeType: word, mime_type: word, source_type: word, fileId: word, metadata: data },
  ...{ url: payload, fileUri: payload, data: payload, text: quoted(data) },
};
const media = shape(file);

/** This block is text whether or not it names a media type. */
const plainText: Rule = (value, place, scope) => inFile(payload)(value, place, scope, { mimeType: 'text/plain' });

const CALL: Traits = { call: ({ id, name }) => [id, name] };
const call = shape({ ...block, id: opaque, name: word, args: json, error: data }, CALL);

export const LANGCHAIN_PARTS = {
  text: shape({ ...block, text: prose, annotations }),
  refusal: shape({ ...block, refusal: prose }),
  reasoning: shape({ ...block, reasoning: reasoning(isSigned), signature }),
  // Bedrock's reasoning, as `@langchain/aws` gives it.
  reasoning_content: shape({
    reasoningText: record({ text: reasoning(isSigned), signature }),
    redactedContent: signature,
  }),
  non_standard: shape({ ...block, value: content }),
  image: media,
  audio: media,
  video: media,
  file: media,
  media,
  'text-plain': shape({ ...file, data: plainText, title: data, context: data }, { speaker: 'tool' }),
  tool_call: call,
  tool_call_chunk: call,
  invalid_tool_call: call,
  server_tool_call: call,
  server_tool_call_chunk: call,
  server_tool_call_result: shape(
    { ...block, toolCallId: opaque, status: word, output: data },
    { speaker: 'tool', call: ({ toolCallId }) => [toolCallId] },
  ),
} satisfies Shapes;

const calls = each(
  record({ ...CHAT_TOOL_CALL.fields, ...call.fields, call_id: opaque }, { call: CHAT_TOOL_CALL.call }),
);

/** The result of OpenAI's computer tool is a screenshot's URL. */
const messageContent: Rule = (value, place, scope, holder) => {
  const { additional_kwargs: extra } = holder;
  const isScreenshot = typeof value === 'string' && isNode(extra) && extra.type === 'computer_call_output';
  return (isScreenshot && scope.speaker === 'tool' ? payload : content)(value, place, scope, holder);
};

export const LANGCHAIN_MESSAGE = {
  content: messageContent,
  contentBlocks: content,
  tool_calls: calls,
  tool_call_chunks: calls,
  invalid_tool_calls: calls,
  additional_kwargs: record({
    ...CHAT_MESSAGE,
    reasoning: outputItems,
    tool_outputs: outputItems,
    signatures: each(signature),
    __gemini_function_call_thought_signatures__: replyNotes,
    __openai_function_call_ids__: replyNotes,
    __openai_custom_tool_call_ids__: replyNotes,
    __raw_response: replyNotes,
  }),
  // OpenAI's Responses model sends `output` again, in place of the content.
  response_metadata: record({ output: outputItems }, { rest: unread }),
  usage_metadata: unread,
  artifact: unread,
  lc_namespace: unread,
  lc_kwargs: unread,
};

/** An instance keeps its constructor's arguments, which would be an uncleaned copy. */
export function renewArguments(message: Node): void {
  if (!isNode(message.lc_kwargs)) return;
  const renewed = Object.entries(message.lc_kwargs).map(([key, given]) => {
    const field = key === 'contentBlocks' ? 'content' : key;
    return [key, Object.hasOwn(message, field) ? message[field] : given];
  });
  message.lc_kwargs = Object.fromEntries(renewed);
}

const CLASS_NAME = /^(Human|AI|System|Tool|Function|Chat)Message(?:Chunk)?$/;

/** Where a message from `toJSON()` or `toDict()` keeps its fields, and the type that it gives them. */
export function serialised(message: Node): { key: string; fields: Node; type: unknown } | undefined {
  const { type, id, kwargs, data: stored } = message;
  if ('role' in message || 'content' in message) return undefined;
  if (type === 'constructor' && Array.isArray(id) && isNode(kwargs))
    return { key: 'kwargs', fields: kwargs, type: CLASS_NAME.exec(String(id.at(-1)))?.[1]?.toLowerCase() };
  return isNode(stored) && 'content' in stored ? { key: 'data', fields: stored, type } : undefined;
}
