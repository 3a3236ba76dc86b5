import type { LanguageModelV4Content, LanguageModelV4GenerateResult, LanguageModelV4Message } from '@ai-sdk/provider';
import type { LanguageModelV4StreamPart, LanguageModelV4ToolCall } from '@ai-sdk/provider';
import type { ModelStep } from '@phpclaw/core';

// AI SDK 6 has version 3 of these types, which is the same in all that is read here.
export type Message = LanguageModelV4Message;
export type MessagePart = Exclude<Message['content'], string>[number];
export type StreamPart = LanguageModelV4StreamPart;
export type Part = LanguageModelV4Content | StreamPart;
export type Call = LanguageModelV4ToolCall;

/** What a whole reply and a stream's `finish` both say. */
export type Ending = Partial<Pick<LanguageModelV4GenerateResult, 'finishReason' | 'usage' | 'providerMetadata'>>;

export type ByProvider = Record<string, Record<string, unknown> | undefined>;

export type Step = ModelStep<Message>;

export const partsOf = <Item>({ content }: { content: string | Item[] }): Item[] =>
  Array.isArray(content) ? content : [];

/** A call that the application runs, and not the provider. */
export const isOwnCall = (part: Part): part is Call & { providerExecuted?: false } =>
  part.type === 'tool-call' && !part.providerExecuted;

/** The text under one of these names, whichever provider it is for. */
export function findSetting(byProvider: ByProvider = {}, ...names: string[]): string | undefined {
  const values = Object.values(byProvider).flatMap((settings) => names.map((name) => settings?.[name]));
  return values.find((value) => typeof value === 'string');
}

/** A compaction's summary comes as a text, but is no answer, and may be signed. */
export const isSummary = ({ providerMetadata }: { providerMetadata?: ByProvider }): boolean =>
  findSetting(providerMetadata, 'type') === 'compaction';
