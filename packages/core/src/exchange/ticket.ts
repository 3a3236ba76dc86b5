import type { ToolDecision } from '../calls/tool-call.js';
import type { Policy } from '../engine/policy.js';
import { exactJson } from '../support/exact-json.js';
import { secretOfProcess, type Secrets } from '../support/secrets.js';
import { shared } from '../support/shared.js';
import { ulid } from '../support/ulid.js';
import { claim, claimInProcess } from './claim.js';
import { seal, unseal } from './seal.js';
import type { ExchangeStore } from './store.js';

type Owner = { callerId: string | undefined; tenant: string | undefined };

/** What is sealed. `args` are JSON, with real values. */
export type Ticket = Owner & {
  ticket: string;
  process: string;
  issuedAt: number;
  expiresAt: number;
  requestId: string;
  call: { id: string | undefined; name: string; args: string };
  question: { guard: string; className: string | undefined; rule: string; reason: string };
};

/** A ticket that cannot be redeemed. The message says why. */
export class TicketException extends Error {
  override name = 'TicketException';
  readonly code = 'invalid_ticket';
}

const thisProcess = (): string => shared('process', 1, () => ({ id: ulid() })).id;
const secretsOf = ({ secrets }: Policy): Secrets => secrets ?? [secretOfProcess()];

/** Gives the question a ticket, with which the answer can come in another request. */
export async function addTicket<Args>(
  asked: ToolDecision<Args> & { decision: 'deny' | 'ask' },
  { id, name }: { id?: string; name: string },
  { callerId, tenant, requestId }: Owner & { requestId: string },
  policy: Policy,
): Promise<void> {
  const { guard, rule, reason, args, error } = asked;
  const issuedAt = Date.now();
  const ticket: Ticket = {
    ...{ ticket: ulid(), process: thisProcess(), callerId, tenant, requestId },
    ...{ issuedAt, expiresAt: issuedAt + policy.limits.ticketSeconds * 1000 },
    call: { id, name, args: exactJson.stringify(args ?? null) },
    question: { guard, className: error.guardClass, rule, reason },
  };
  asked.ticket = await seal(ticket, secretsOf(policy));
  asked.expiresAt = new Date(ticket.expiresAt).toISOString();
}

export async function readTicket(sealed: string, { callerId, tenant }: Owner, policy: Policy): Promise<Ticket> {
  const opened = await unseal(sealed, secretsOf(policy)).catch(() => undefined);
  const ticket = opened?.value as Ticket | undefined;
  if (typeof ticket?.ticket !== 'string')
    throw new TicketException('This is no ticket, or it was changed, or sealed with another secret.');
  if (ticket.callerId !== callerId || ticket.tenant !== tenant)
    throw new TicketException('The ticket was given to another caller or tenant.');
  if (Date.now() > ticket.expiresAt) throw new TicketException('The ticket has expired.');
  return ticket;
}

/** Throws unless this is the ticket's first use. */
export async function useUp(ticket: Ticket, store: ExchangeStore | undefined): Promise<void> {
  if (!store && ticket.process !== thisProcess())
    throw new TicketException(
      'The ticket comes from another process, where it may have been used. Give both a "store".',
    );
  if (Date.now() - ticket.issuedAt > (store?.keepSeconds ?? Infinity) * 1000)
    throw new TicketException('The ticket is older than the store remembers (keepSeconds).');
  const isFirst = store ? await claim(store, ticket.ticket) : claimInProcess(ticket.ticket, ticket.expiresAt);
  if (!isFirst) throw new TicketException('The ticket has been used already.');
}
