import type { CloudLink } from '../adapter/cloud-link.js';
import type { GuardChain } from '../chain/guard-chain.js';
import type { Subscription } from '../hooks/listeners.js';
import type { Skill } from './augment.js';
import type { LanguageModel } from './language-model.js';
import type { Memory } from './memory.js';
import type { PreparedTool } from './tool.js';

/** What the builder hands to an agent. */
export type Settings = {
  readonly model: LanguageModel | undefined;
  readonly systemPrompt: string;
  readonly tools: readonly PreparedTool[];
  readonly memory: Memory;
  readonly skills: readonly Skill[];
  readonly maxIterations: number;
  readonly maxTokens: number | undefined;
  /** The agent's private view. */
  readonly guards: GuardChain;
  readonly cloud: CloudLink;
  readonly listeners: readonly Subscription[];
};

export type SendOptions = { callerId?: string; signal?: AbortSignal };

export type TokenListener = (token: string) => unknown;

export type AgentResponse = {
  text: string;
  provider: string;
  model: string;
  iterations: number;
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  durationMs: number;
  /** The tools that ran, in order. */
  toolsCalled: string[];
  /** The model's reasoning, when it shows any. */
  thinking: string | null;
  runId: string;
};
