import type * as Sdk from '@ai-sdk/provider';

/** Any AI SDK language model, such as `openai('gpt-5')`. What the agent uses of it is the same in v3 and v4. */
export type LanguageModel = {
  readonly specificationVersion: 'v3' | 'v4';
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
  doStream(options: never): PromiseLike<unknown>;
};

export type CallOptions = Sdk.LanguageModelV3CallOptions;
export type PromptMessage = Sdk.LanguageModelV3Message;
export type Reply = Pick<Sdk.LanguageModelV3GenerateResult, 'content' | 'usage' | 'finishReason'>;
export type StreamPart = Sdk.LanguageModelV3StreamPart;
export type TextContent = Sdk.LanguageModelV3Text | Sdk.LanguageModelV3Reasoning;
export type ToolCall = Sdk.LanguageModelV3ToolCall;
export type ToolOutput = Sdk.LanguageModelV3ToolResultOutput;
