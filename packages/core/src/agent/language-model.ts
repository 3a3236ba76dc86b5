// The part of the AI SDK's language model interface (v3 and v4) that the agent uses.

/** Any AI SDK language model, such as `openai('gpt-5')`. */
export type LanguageModel = {
  readonly specificationVersion: 'v3' | 'v4';
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
  doStream(options: never): PromiseLike<unknown>;
};

export type TextContent = { type: 'text' | 'reasoning'; text: string; providerMetadata?: unknown };

export type ToolCall = {
  type: 'tool-call';
  toolCallId: string;
  toolName: string;
  /** JSON, unless the model got it wrong. */
  input: string;
  providerMetadata?: unknown;
};

export type Usage = {
  inputTokens?: { total?: number; cacheRead?: number; cacheWrite?: number };
  outputTokens?: { total?: number };
};

export type Reply = {
  content: (TextContent | ToolCall)[];
  usage?: Usage;
  finishReason?: { unified: string; raw?: string };
};

export type StreamPart =
  | {
      type: `${TextContent['type']}-${'start' | 'delta' | 'end'}`;
      id: string;
      delta?: string;
      providerMetadata?: unknown;
    }
  | ToolCall
  | ({ type: 'finish' } & Omit<Reply, 'content'>)
  | { type: 'error'; error: unknown };

export type ToolOutput = { type: 'text' | 'json' | 'error-text'; value: unknown };

export type PromptMessage = { role: 'system' | 'user' | 'assistant' | 'tool'; content: string | object[] };

export type CallOptions = {
  prompt: PromptMessage[];
  tools?: { type: 'function'; name: string; description?: string; inputSchema: object }[];
  maxOutputTokens?: number;
  abortSignal?: AbortSignal;
};
