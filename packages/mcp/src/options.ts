import { GuardSource } from '@phpclaw/core';
import type { AdapterOptions, Approve, Exchange, ScanContext, ToolDefinition } from '@phpclaw/core';
import type { OwnValues } from './own-values.js';

export type GuardedRequest = {
  /** The JSON-RPC message: a `tools/call`, or another whose answer is guarded, such as `tools/list`. */
  message: { method: string; id?: string | number; params?: Record<string, unknown> };
  /** What the transport passed with it, such as `authInfo`; on the sending side, the options of `send`. */
  extra: Record<string, unknown> | undefined;
};

export type GuardTransportOptions = AdapterOptions<[request: GuardedRequest]> & {
  /** Whom the rate limit counts. Each caller has an exchange of their own. */
  callerId?: string | ((request: GuardedRequest) => string | undefined);
  /** Asks a person about a call, in place of asking the client's user by elicitation. */
  approve?: Approve;
  /** Gives an exchange that you keep, to share it between servers, or between the transports of one. */
  exchange?: (request: GuardedRequest) => Exchange | undefined | Promise<Exchange | undefined>;
  /** Lets a tool's own annotations, such as `readOnlyHint`, count with the guards. */
  trustAnnotations?: boolean;
};

export type Settings = Pick<GuardTransportOptions, 'callerId' | 'approve' | 'exchange' | 'trustAnnotations'> & {
  source: GuardSource<[GuardedRequest]>;
  /** What guards find in their context, at every step. */
  context?: Pick<ScanContext, 'cwd' | 'project'>;
  /** Given if other servers share the exchange. */
  ownValues?: OwnValues;
  /** Pins a definition that is new. */
  isAsPinned?: (tool: ToolDefinition) => boolean;
  onAllowed?: (toolName: string, exchange: Exchange) => void;
};

export function readOptions(options: GuardTransportOptions): Settings {
  const source = new GuardSource('guardTransport()', options, {
    callerId: typeof options?.callerId === 'function' ? 'a function' : 'a string',
    approve: 'a function',
    exchange: 'a function',
    trustAnnotations: 'true or false',
  });
  const { callerId, approve, exchange, trustAnnotations } = options;
  return { source, callerId, approve, exchange, trustAnnotations };
}
