// Holds each table to its SDK's real types: `tsc` names every part or field that an SDK has and the table lacks.
// It has nothing to run, so the root tsconfig.json lists it.
import type { ContentBlockParam, MessageParam } from '@anthropic-ai/sdk/resources/messages';
import type { ContentBlock as BedrockBlock, ToolResultContentBlock } from '@aws-sdk/client-bedrock-runtime';
import type { Content, Part } from '@google/genai';
import type { AIMessageChunk, ContentBlock, ToolMessage } from '@langchain/core/messages';
import type { ModelMessage, ToolResultPart, UIMessage } from 'ai';
import type { ChatCompletionMessageParam, ChatCompletionMessageToolCall } from 'openai/resources/chat/completions';
import type { ResponseInputItem } from 'openai/resources/responses/responses';
import type { AI_SDK_MESSAGE, AI_SDK_PARTS, UI_TOOL } from '../../src/formats/ai-sdk.js';
import type { ANTHROPIC_PARTS, SERVER_TOOL_RESULT } from '../../src/formats/anthropic.js';
import type { BEDROCK_BLOCK } from '../../src/formats/bedrock.js';
import type { GEMINI_PART } from '../../src/formats/gemini.js';
import type { LANGCHAIN_MESSAGE, LANGCHAIN_PARTS } from '../../src/formats/langchain.js';
import type { CHAT_MESSAGE, CHAT_PARTS, CHAT_TOOL_CALL } from '../../src/formats/openai-chat.js';
import type { RESPONSES_ITEMS, RESPONSES_MESSAGE, RESPONSES_PARTS } from '../../src/formats/openai-responses.js';

type Textless = number | boolean | null | undefined | ((...given: never[]) => unknown);

/** The names of the fields that may hold text, in any member of a union. */
type TextKeys<Node> = Node extends unknown
  ? keyof { [Key in keyof Node as string extends Key ? never : Node[Key] extends Textless ? never : Key]: 0 } & string
  : never;

type MissingFields<Node, Fields> = Exclude<TextKeys<Node>, keyof Fields | 'type'>;

type MissingParts<Node, Table extends Record<string, { fields: unknown }>> = Node extends {
  type: infer Type extends string;
}
  ? Type extends keyof Table
    ? `${Type}.${MissingFields<Node, Table[Type]['fields']>}`
    : Type
  : never;

type Items<List> = List extends readonly (infer Item)[] ? Item : never;
type Inside<Node, Key extends string> = Node extends { [Name in Key]?: infer Value } ? Items<Value> : never;
type Typed<Node, Type> = Extract<Node, { type: Type }>;
type None<Missing extends never> = Missing;

type Message = typeof CHAT_MESSAGE & typeof RESPONSES_MESSAGE & typeof AI_SDK_MESSAGE & typeof LANGCHAIN_MESSAGE;

export type OpenAiChat = [
  None<MissingFields<ChatCompletionMessageParam, typeof CHAT_MESSAGE>>,
  None<MissingFields<ChatCompletionMessageToolCall, typeof CHAT_TOOL_CALL.fields>>,
  None<MissingParts<Inside<ChatCompletionMessageParam, 'content'>, typeof CHAT_PARTS>>,
];

type ResponsesMessage = Extract<ResponseInputItem, { role: string; content: unknown }>;
type ResponsesPart =
  Inside<ResponseInputItem, 'content'> | Inside<Typed<ResponseInputItem, 'function_call_output'>, 'output'>;

export type OpenAiResponses = [
  None<MissingFields<ResponsesMessage, Message>>,
  None<MissingParts<Exclude<ResponseInputItem, { role: string }>, typeof RESPONSES_ITEMS>>,
  None<MissingParts<ResponsesPart, typeof RESPONSES_PARTS & Pick<typeof CHAT_PARTS, 'refusal'>>>,
];

type ServerResult = Typed<ContentBlockParam, `${string}_tool_result`>;
type AnthropicPart = Exclude<ContentBlockParam, ServerResult> | Inside<ServerResult, 'content'>;

export type Anthropic = [
  None<MissingFields<MessageParam, Message>>,
  None<MissingParts<AnthropicPart, typeof ANTHROPIC_PARTS>>,
  None<MissingFields<ServerResult, typeof SERVER_TOOL_RESULT.fields>>,
];

type UiPart = UIMessage['parts'][number];
type ModelPart = Inside<ModelMessage, 'content'> | Inside<Typed<ToolResultPart['output'], 'content'>, 'value'>;

export type AiSdk = [
  None<MissingFields<ModelMessage | UIMessage, Message>>,
  None<MissingParts<ModelPart, typeof AI_SDK_PARTS>>,
  // A `data-` part is the application's own, and is read whole.
  None<MissingParts<Exclude<UiPart, { type: `tool-${string}` | `data-${string}` }>, typeof AI_SDK_PARTS>>,
  None<MissingFields<Typed<UiPart, `tool-${string}`>, typeof UI_TOOL.fields>>,
];

/** Getters on the class, which no message has as fields of its own. */
type Computed = 'text' | '_printableFields' | `lc_${'id' | 'aliases' | 'secrets' | 'attributes' | 'serializable_keys'}`;

export type LangChain = [
  None<Exclude<MissingFields<AIMessageChunk | ToolMessage, Message>, Computed>>,
  None<MissingParts<ContentBlock.Standard, typeof LANGCHAIN_PARTS>>,
];

export type Gemini = [None<MissingFields<Content, Message>>, None<MissingFields<Part, typeof GEMINI_PART.fields>>];

export type Bedrock = None<
  Exclude<MissingFields<BedrockBlock | ToolResultContentBlock, typeof BEDROCK_BLOCK.fields>, '$unknown'>
>;
