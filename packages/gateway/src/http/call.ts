import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Exchange, ExchangeStore, ScanContext } from '@phpclaw/core';
import type { Tenant } from '../tenants/tenant.js';
import type { Identity } from './identity.js';

/** A request that has been let in and read. */
export type Call = {
  request: IncomingMessage;
  response: ServerResponse;
  body: Buffer;
  identity: Identity;
  tenant: Tenant;
  store: ExchangeStore;
  /** Aborts when the client hangs up. */
  signal: AbortSignal;
  /** Counts the guards' decisions. */
  count: NonNullable<ScanContext['emit']>;
  /** Notes the code of the error that the request ends in. */
  failed: (code: string) => void;
};

export async function openConversation({ tenant, identity, store }: Call, conversation: string): Promise<Exchange> {
  const { source } = tenant;
  const guards = await source.chainFor();
  return guards.open(conversation, { store, callerId: identity.callerId, tenant: identity.tenant, emit: source.emit });
}
