import type { Approve } from '../calls/tool-call.js';
import type { GuardChain } from '../chain/guard-chain.js';
import { checkContext } from '../contract/check-context.js';
import type { Exchange } from '../exchange/exchange.js';
import type { StepOptions } from '../exchange/options.js';
import { checkOptions } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import type { Vault } from '../text/vault.js';

/** What the application says about one call to a model. Guards find any other key in their context. */
export type CallContext = {
  callerId?: string;
  tenant?: string;
  requestId?: string;
  /** An exchange of the application's own. Its guards then judge the call. */
  exchange?: Exchange;
  vault?: Vault;
  /** The request has been counted already. */
  followUp?: boolean;
  trustSystem?: boolean;
  approve?: Approve;
  /** Hears the call's events, as well as `HookRegistry` and the cloud. */
  emit?: StepOptions['emit'];
};

export type Caller = CallContext & { ownKeys: Record<string, unknown> };

const KINDS = { callerId: 'a string', approve: 'a function', emit: 'a function' } as const;

export function checkExchange(exchange: Exchange, given: CallContext): void {
  if (typeof exchange?.admit !== 'function')
    throw new ConfigError('"exchange" must be what guards.exchange(), open() or resume() gives.');
  for (const name of ['callerId', 'tenant', 'vault'] as const) {
    if (given[name] !== undefined && given[name] !== exchange[name])
      throw new ConfigError(`The call's "${name}" is not that of its exchange. Give it to guards.exchange() alone.`);
  }
}

/** The caller's own exchange, or a new one. */
export function exchangeOf({ exchange, callerId, tenant, requestId, vault }: Caller, guards: GuardChain): Exchange {
  return exchange ?? guards.exchange({ callerId, tenant, requestId, vault });
}

const serials = new WeakMap<object, number>();
let lastSerial = 0;

function identify(value: unknown): unknown {
  if (Object(value) !== value) return value === undefined ? null : `${typeof value} ${value as string}`;
  if (!serials.has(value as object)) serials.set(value as object, ++lastSerial);
  return serials.get(value as object);
}

/** Names what the process keeps for one caller of one chain. An object among the `parts` counts by its identity. */
export function keyFor(guards: GuardChain, { callerId, tenant, ownKeys }: Caller, ...parts: unknown[]): string {
  return JSON.stringify([guards, callerId, tenant ?? ownKeys.tenant, ...parts].map(identify));
}

export function readCaller(given: CallContext = {}): Caller {
  const { callerId, exchange, vault, followUp, trustSystem, approve, emit, ...ownKeys } = given;
  checkContext({ ...given, exchange: undefined });
  checkOptions("the call's context", { callerId, approve, emit }, KINDS);
  if (exchange !== undefined) checkExchange(exchange, given);
  // An application's own "tenant" may be anything, and then stays a key of its own.
  const [tenant, requestId] = [given.tenant, given.requestId].map((id) => (typeof id === 'string' ? id : undefined));
  return {
    callerId: exchange?.callerId ?? callerId,
    tenant: exchange?.tenant ?? tenant,
    vault: exchange?.vault ?? vault,
    ...{ requestId, exchange, followUp, trustSystem, approve, emit, ownKeys },
  };
}
