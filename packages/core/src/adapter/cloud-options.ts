import type { OptionKind } from '../support/check-options.js';
import type { Guard } from '../contract/contract.js';
import type { HookEvent } from '../hooks/events.js';

/** Counts of events, for one cloud key. */
export type Delivery = { sent: number; pending: number; dropped: { queueFull: number; undelivered: number } };

export type Scanner = { readonly guard: Guard; readonly priority: number };

export type CloudConnection = {
  /** Resolves once the first manifest has arrived or failed to. */
  ready(): Promise<void>;
  /** The scan guard, while the settings and the manifest call for one. */
  scanner(): Scanner | undefined;
  forward(event: HookEvent): void;
  flush(timeoutMs?: number): Promise<Delivery>;
};

/** What core needs of `CloudManager`. */
export type CloudClient = {
  connect(settings: {
    key: string;
    disable?: readonly string[];
    signingSecret?: string;
    failClosed?: boolean;
    baseUrl?: string;
    blockedText?: boolean;
  }): CloudConnection;
};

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
  cloud: 'any value',
};
