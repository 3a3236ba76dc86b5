import type { Policy } from '../engine/policy.js';
import { announce } from '../engine/report.js';
import { HookRegistry } from '../hooks/hook-registry.js';
import { checkOptions } from '../support/check-options.js';
import { exactJson } from '../support/exact-json.js';
import { parseJson } from '../support/parse-json.js';
import type { StepOptions } from './options.js';
import { matchesSnapshot } from './snapshot.js';
import { checkStore, withDeadline, type ExchangeStore } from './store.js';
import { readTicket, TicketException, useUp, type Ticket } from './ticket.js';

export type RedeemOptions = Pick<StepOptions, 'emit'> & {
  /** What the person answered. */
  approved: boolean;
  callerId?: string;
  tenant?: string;
  /** The call that the person was shown. A ticket for any other is refused. */
  name?: string;
  args?: unknown;
  /** Remembers for all instances which tickets are used. Without it, only the process that gave a ticket takes it. */
  store?: ExchangeStore;
};

/** On `allow`, run the tool `name` with `args`, which are parsed if the model wrote JSON. */
export type Redeemed = { id: string | undefined; name: string } & (
  { decision: 'allow'; args: unknown } | { decision: 'deny'; reason: string }
);

const KINDS = {
  ...({ approved: 'true or false', callerId: 'a string', tenant: 'a string', name: 'a string' } as const),
  ...({ args: 'any value', store: 'any value', emit: 'a function' } as const),
};

const parsed = (args: unknown): unknown =>
  typeof args === 'string' && /^\s*[{[]/.test(args) && parseJson(args) !== undefined ? exactJson.parse(args) : args;

/** A client that parses and writes JSON again may spell a number otherwise, as `1` for `1.0`. */
const plain = (args: unknown): unknown => JSON.parse(JSON.stringify(parsed(args)));

function announceAnswer({ callerId, tenant, requestId, call, question }: Ticket, options: RedeemOptions): void {
  const { emit: fire = HookRegistry.fire, approved } = options;
  const emit: StepOptions['emit'] = (event, data) => fire(event, { run_id: requestId, ...data });
  const context = { stage: 'tool_arguments', callerId, tenant, requestId, toolName: call.name, emit } as const;
  const { guard: key, className, reason } = question;
  announce('guard.asked', context, { key, className }, question, { reason, approved, late: true });
}

export async function redeem(sealed: string, options: RedeemOptions, policy: Policy): Promise<Redeemed> {
  checkOptions('redeem()', options, KINDS);
  const { approved, callerId, tenant } = options;
  if (approved === undefined) throw new TypeError('redeem() needs "approved": true or false, as the person answered.');
  const store = options.store && withDeadline(checkStore(options.store, 'redeem()'), policy.limits.timeoutMs);

  const ticket = await readTicket(sealed, { callerId, tenant }, policy);
  const { id, name } = ticket.call;
  const args = parsed(exactJson.parse(ticket.call.args));
  const hasOtherArgs = options.args !== undefined && !matchesSnapshot(plain(args), plain(options.args));
  if (hasOtherArgs || (options.name ?? name) !== name)
    throw new TicketException('The ticket is for another tool or other arguments.');

  await useUp(ticket, store);
  announceAnswer(ticket, options);
  if (approved) return { decision: 'allow', id, name, args };
  return { decision: 'deny', id, name, reason: `A person declined this call. ${ticket.question.reason}` };
}
