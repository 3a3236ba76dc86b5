import type { ModelStep } from '@phpclaw/core';

export type ByProvider = Record<string, Record<string, unknown> | undefined>;

/** What is read of the parts of the AI SDK's prompts, replies and streams. */
export type Part = {
  type: string;
  id?: string;
  text?: string;
  delta?: string;
  toolCallId?: string;
  approvalId?: string;
  approved?: boolean;
  toolName?: string;
  input?: unknown;
  output?: { type: string; value?: unknown };
  providerExecuted?: boolean;
  providerMetadata?: ByProvider;
  error?: unknown;
} & Ending;

/** What a whole reply and a stream's `finish` both say. */
export type Ending = {
  finishReason?: { unified: string; raw?: string };
  usage?: {
    inputTokens?: { total?: number; cacheRead?: number; cacheWrite?: number };
    outputTokens?: { total?: number };
  };
  providerMetadata?: ByProvider;
};

export type Message = { role: string; content?: unknown };

export type Step = ModelStep<Message>;

export const partsOf = ({ content }: Message): Part[] => (Array.isArray(content) ? (content as Part[]) : []);

/** A call that the application runs, and not the provider. */
export const isOwnCall = ({ type, providerExecuted }: Part): boolean => type === 'tool-call' && !providerExecuted;

/** The text under one of these names, whichever provider it is for. */
export function findSetting(byProvider: ByProvider = {}, ...names: string[]): string | undefined {
  const values = Object.values(byProvider).flatMap((settings) => names.map((name) => settings?.[name]));
  return values.find((value) => typeof value === 'string');
}

/** A compaction's summary comes as a text, but is no answer, and may be signed. */
export const isSummary = ({ providerMetadata }: Part): boolean =>
  findSetting(providerMetadata, 'type') === 'compaction';
