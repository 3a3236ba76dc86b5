import type { Approve } from '../calls/tool-call.js';
import type { ScanContext } from '../contract/contract.js';
import type { Secret } from '../support/secrets.js';
import type { Vault } from '../text/vault.js';
import type { ExchangeStore } from './store.js';

/** What can be set for a whole exchange, and again for one of its steps. */
export type StepOptions = Pick<ScanContext, 'signal' | 'emit'> & {
  approve?: Approve;
  /** Without `approve`, gives each question a ticket, so that it can be answered in another request. */
  approveLater?: boolean;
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
  /** The results in the chat are as the tools gave them, so a `[REDACTED]` in one is its own text and no earlier cut. */
  rawResults?: boolean;
  /** Whether guards that run once per request sit it out. By default they do if this exchange has admitted the turn. */
  followUp?: boolean;
};

export type ResumeOptions = Omit<ExchangeOptions, 'vault'> & {
  /** In place of the chain's. */
  secret?: Secret;
  /** How long after `save()` it may be resumed. A day by default. */
  maxAgeSeconds?: number;
};

export type OpenOptions = Omit<ExchangeOptions, 'vault'> & { store: ExchangeStore };

export const STEP_KINDS = {
  signal: 'an AbortSignal',
  emit: 'a function',
  approve: 'a function',
  approveLater: 'true or false',
  context: 'an object',
} as const;

export const EXCHANGE_KINDS = {
  ...STEP_KINDS,
  callerId: 'a string',
  tenant: 'a string',
  requestId: 'a string',
} as const;

export const ADMIT_KINDS = {
  ...STEP_KINDS,
  system: 'a string',
  trustSystem: 'true or false',
  rawResults: 'true or false',
  followUp: 'true or false',
} as const;
