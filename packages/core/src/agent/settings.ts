import type { ModelAdapter } from '../adapter/model-adapter.js';
import type { ModelRun } from '../adapter/model-run.js';
import type { Approve } from '../calls/tool-call.js';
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
  readonly maxRetries: number | undefined;
  readonly maxTokens: number | undefined;
  readonly adapter: ModelAdapter<[]>;
};

/** What belongs to one send, and ends with it. */
export type Send = { settings: Settings; run: ModelRun; signal?: AbortSignal; onToken?: TokenListener };

export type SendOptions = {
  callerId?: string;
  tenant?: string;
  signal?: AbortSignal;
  /** In place of the agent's own. */
  approve?: Approve;
};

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
  /** Why the model stopped: `stop`, or `length`, `content-filter` or `other` if the reply may be cut short. */
  finishReason: string;
  /** The tools that ran, in order. */
  toolsCalled: string[];
  /** The model's reasoning, when it shows any. */
  thinking: string | null;
  runId: string;
};
