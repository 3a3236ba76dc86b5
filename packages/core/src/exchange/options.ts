import type { ScanContext } from '../contract/contract.js';
import type { GuardException } from '../findings/guard-exception.js';
import type { Vault } from '../text/vault.js';

/** A call that waits for a person. `args` hold the real values, and `reason` says why it is asked. */
export type PendingCall = {
  id: string | undefined;
  name: string;
  args: unknown;
  guard: string;
  rule: string;
  reason: string;
};

/** Only `true` lets the call run. It may take as long as it needs. */
export type Approve = (call: PendingCall) => boolean | Promise<boolean>;

/** What can be set for a whole exchange, and again for one of its steps. */
export type StepOptions = Pick<ScanContext, 'signal' | 'emit'> & {
  approve?: Approve;
  /** Keys of your own, which guards find in their context. */
  context?: Record<string, unknown>;
};

export type ExchangeOptions = StepOptions & {
  callerId?: string;
  tenant?: string;
  /** Names the exchange in events. It is made up if absent. */
  requestId?: string;
  vault?: Vault;
};

export type AdmitOptions = StepOptions & {
  /** The system prompt, where it is not among the messages. It is trusted, and remembered. */
  system?: string;
  /** `false` treats system messages as earlier turns. Use it for a chat that a client sent. */
  trustSystem?: boolean;
  /** Whether guards that run once per request sit it out. By default they do if this exchange has admitted the turn. */
  followUp?: boolean;
};

export type ResumeOptions = Omit<ExchangeOptions, 'vault'> & {
  secret: string;
  /** How long after `save()` it may be resumed. A day by default. */
  maxAgeSeconds?: number;
};

export type ToolCall<Args> = {
  id?: string;
  name: string;
  /** As the model wrote them. JSON text comes back as JSON text, with every digit. */
  args: Args;
  /** Asks a person even if no guard objects. A function is given the restored arguments. */
  needsApproval?: boolean | ((args: Args) => boolean | Promise<boolean>);
  /** It is a request from outside, as an MCP server gets them, and not a step of one that was admitted. */
  incoming?: boolean;
};

export type ToolDecision<Args> =
  | { decision: 'allow'; args: Args }
  | {
      decision: 'deny' | 'ask';
      guard: string;
      rule: string;
      /** Fit to tell the model. */
      reason: string;
      args: Args;
      /** The refusal, ready to throw. It is left out of JSON and logs. */
      readonly error: GuardException;
    };

export const STEP_KINDS = {
  signal: 'an AbortSignal',
  emit: 'a function',
  approve: 'a function',
  context: 'an object',
} as const;

export const IDENTITY_KINDS = { callerId: 'a string', tenant: 'a string', requestId: 'a string' } as const;

export const ADMIT_KINDS = {
  ...STEP_KINDS,
  system: 'a string',
  trustSystem: 'true or false',
  followUp: 'true or false',
} as const;
