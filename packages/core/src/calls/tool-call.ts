import type { Effect } from '../contract/tool-call.js';
import type { GuardException } from '../findings/guard-exception.js';

export type ToolCall<Args> = {
  id?: string;
  name: string;
  /** As the model wrote them. JSON text comes back as JSON text, with every digit. */
  args: Args;
  /** What you know of the tool. An entry for it in the tool policy comes first. */
  effect?: Effect;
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
      /** On `ask`, with `approveLater`: what `redeem()` takes, and until when, in ISO 8601. */
      ticket?: string;
      expiresAt?: string;
      /** The refusal, ready to throw. It is left out of JSON and logs. */
      readonly error: GuardException;
    };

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
