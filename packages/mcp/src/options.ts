import { GuardRegistry, GuardSource, type AdapterOptions, type GuardChain } from '@phpclaw/core';

export type GuardedRequest = {
  /** The JSON-RPC message: a `tools/call`, or one about a task that this transport does not remember. */
  message: { method: string; id?: string | number; params?: Record<string, unknown> };
  /** What the transport passed with it, such as `authInfo`; on the sending side, the options of `send`. */
  extra: Record<string, unknown> | undefined;
};

export type GuardTransportOptions = AdapterOptions<[request: GuardedRequest]> & {
  /** Whom the rate limit counts. */
  callerId?: string | ((request: GuardedRequest) => string | undefined);
};

export type Settings = Pick<GuardTransportOptions, 'callerId'> & {
  source: GuardSource<[GuardedRequest]>;
  /** The chain, unless each request picks its own. */
  onlyChain: GuardChain | undefined;
};

export function readOptions(options: GuardTransportOptions): Settings {
  const callerId = options?.callerId;
  const source = new GuardSource('guardTransport()', options, {
    callerId: typeof callerId === 'function' ? 'a function' : 'a string',
  });
  const { guards = GuardRegistry.chain } = options;
  return { source, callerId, onlyChain: typeof guards === 'function' ? undefined : guards };
}
