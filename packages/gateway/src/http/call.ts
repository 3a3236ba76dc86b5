import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ScanContext } from '@phpclaw/core';
import type { Conversations } from '../conversations.js';
import type { Tenant } from '../tenants/tenant.js';
import type { Identity } from './identity.js';

/** A request that has been let in and read. */
export type Call = {
  request: IncomingMessage;
  response: ServerResponse;
  body: Buffer;
  identity: Identity;
  tenant: Tenant;
  conversations: Conversations;
  /** Aborts when the client hangs up. */
  signal: AbortSignal;
  /** Counts the guards' decisions. */
  count: NonNullable<ScanContext['emit']>;
  /** Notes the code of the error that the request ends in. */
  failed: (code: string) => void;
};
