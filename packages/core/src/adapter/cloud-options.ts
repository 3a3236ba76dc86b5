import type { OptionKind } from '../support/check-options.js';
import type { GuardChain } from '../chain/guard-chain.js';
import type { Guard } from '../contract/contract.js';
import type { HookEvent } from '../hooks/events.js';

/** Counts of events, for one cloud key. */
export type Delivery = { sent: number; pending: number; dropped: { queueFull: number; undelivered: number } };

export type CloudConnection = {
  /** Resolves once the first manifest has arrived or failed to. */
  ready(): Promise<void>;
  /** The chain with this connection's scan in place of any other, or with none if its settings forbid the scan. */
  extend(chain: GuardChain): GuardChain;
  /** `guards` are those of an exchange of the application's own, which judge in place of `chain`. */
  warnIfUnscanned(chain: GuardChain, guards: readonly Guard[]): void;
  forward(event: HookEvent): void;
  flush(timeoutMs?: number): Promise<Delivery>;
};

/** What core needs of `CloudManager`. */
export type CloudClient = { connect(options: CloudOptions): CloudConnection };

export type CloudOptions = {
  /** Turns cloud on. An empty key leaves it off. */
  cloudKey?: string;
  /** Features to turn off, and `hide_` names. */
  cloudDisable?: readonly string[];
  cloudSigningSecret?: string;
  /** Blocks when the scan is unavailable. */
  cloudFailClosed?: boolean;
  /** https, or http on loopback. */
  cloudBaseUrl?: string;
  /** Posts the text of a block or a monitored finding, with personal data and secrets starred out. */
  cloudBlockedText?: boolean;
  /** Passes over what reviewers have allowed in the console. It needs `cloudSigningSecret`. */
  cloudCorrections?: boolean;
  /** `CloudManager`, for bundled code. Unbundled, an installed `@phpclaw/cloud` is found by itself. */
  cloud?: CloudClient;
};

export const CLOUD_OPTION_KINDS: Record<keyof CloudOptions, OptionKind> = {
  cloudKey: 'a string',
  cloudDisable: 'a list of non-empty strings',
  cloudSigningSecret: 'a string',
  cloudFailClosed: 'true or false',
  cloudBaseUrl: 'a string',
  cloudBlockedText: 'true or false',
  cloudCorrections: 'true or false',
  cloud: 'any value',
};
