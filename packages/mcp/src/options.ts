import { checkOptions, ConfigError, GuardRegistry, type GuardChain } from '@phpclaw/core';
import { fieldOf, isRecord } from './json-rpc.js';

export type GuardedRequest = {
  /** The JSON-RPC message: a `tools/call`, or one about a task that this transport does not remember. */
  message: { method: string; id?: string | number; params?: Record<string, unknown> };
  /** What the transport passed with it, such as `authInfo`; on the sending side, the options of `send`. */
  extra: Record<string, unknown> | undefined;
};

export type GuardTransportOptions = {
  /** A chain, or a function that picks one for each call. Without it, `GuardRegistry` with the default guards. */
  guards?: GuardChain | ((request: GuardedRequest) => GuardChain | Promise<GuardChain>);
  /** Whom the rate limit counts. */
  callerId?: string | ((request: GuardedRequest) => string | undefined);
};

export type Settings = GuardTransportOptions & Required<Pick<GuardTransportOptions, 'guards'>>;

export function readOptions(options: GuardTransportOptions): Settings {
  if (typeof fieldOf(options, 'inspectValue') === 'function') {
    throw new ConfigError('guardTransport() takes options, not a chain. Pass { guards: chain }.');
  }
  const plain = isRecord(options) ? { ...options } : options;
  if (typeof plain?.guards === 'function') delete plain.guards;
  if (typeof plain?.callerId === 'function') delete plain.callerId;
  checkOptions('guardTransport()', plain, { guards: 'an object', callerId: 'a string' });
  if (plain.guards && typeof fieldOf(plain.guards, 'inspectValue') !== 'function') {
    throw new ConfigError('"guards" is not a chain. Pass what createGuards() returns, or a function that gives one.');
  }
  if (!options.guards) GuardRegistry.registerDefaults();
  return { guards: options.guards ?? GuardRegistry.chain, callerId: options.callerId };
}
