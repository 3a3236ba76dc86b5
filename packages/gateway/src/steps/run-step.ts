import { randomUUID } from 'node:crypto';
import type { Effect, Exchange, StepOptions, Verdict } from '@phpclaw/core';
import type { Call } from '../http/call.js';
import { GatewayError, sendJson } from '../http/errors.js';
import { withConversation } from '../http/identity.js';
import { readFields } from './fields.js';
import { STEP_NAMES, STEPS, type StepName } from './shapes.js';

/** The fields of all steps. `readFields` has made sure of those that the one at hand needs. */
type Fields = {
  conversation?: string;
  text: string;
  messages?: object[];
  followUp?: boolean;
  value?: unknown;
  id?: string;
  name: string;
  args: unknown;
  effect?: Effect;
  result: unknown;
  ticket: string;
  approved: boolean;
};

type Step = (exchange: Exchange, fields: Fields, options: StepOptions) => Promise<object>;

const PLACEHOLDER = /<[A-Z][A-Z\d_]{0,80}_[a-z]\d[a-z\d]{6}>/;

/** Without the vault, which holds the real values. */
function shown(verdict: Verdict<object>): object {
  if (verdict.allowed) return { ...verdict, vault: undefined };
  return { ...verdict, retryAfterSeconds: verdict.error.retryAfterSeconds };
}

const RUN: Record<Exclude<StepName, 'redeem'>, Step> = {
  async admit(exchange, { text, messages, ...given }, options) {
    const all = { ...given, ...options };
    if (!messages) return shown(await exchange.admit(text, all));
    const verdict = await exchange.admit(messages, all).catch((error: unknown) => {
      // That is how a chat of no known format is refused.
      throw error instanceof TypeError ? new GatewayError('bad_request', error.message) : error;
    });
    return shown(verdict);
  },
  context: async (exchange, { text }, options) => shown(await exchange.context(text, options)),
  toolCall: (exchange, call, options) => exchange.toolCall(call, { ...options, approveLater: true }),
  toolResult: async (exchange, outcome, options) => shown(await exchange.toolResult(outcome, options)),
  async reply(exchange, { text, value }, options) {
    if (value === undefined) return shown(await exchange.reply(text, options));
    if (typeof value !== 'object')
      throw new GatewayError('bad_request', '"value" is an object or a list. Send a string as "text".');
    return shown(await exchange.reply(value!, options));
  },
};

/** Takes `toolCall`, `tool-call` and `tool_call` alike. */
export function findStep(given: string): StepName {
  const plain = given.replace(/[-_]|\/$/g, '').toLowerCase();
  const found = STEP_NAMES.find((name) => name.toLowerCase() === plain);
  if (found) return found;
  throw new GatewayError('not_found', `There is no such step. The steps are ${STEP_NAMES.join(', ')}.`);
}

function conversationOf({ identity }: Call, inBody: string | undefined): string | undefined {
  if (inBody !== undefined && inBody !== (identity.conversation ?? inBody))
    throw new GatewayError('bad_request', 'The body and x-phpclaw-conversation name two conversations. Give one.');
  return withConversation(identity, inBody).conversation;
}

function emitterOf({ tenant, identity, count }: Call): StepOptions['emit'] {
  return (event, data) => {
    // The rate limit's own event has a digest in the caller's place.
    tenant.source.emit(event, { ...data, caller_id: identity.callerId });
    count(event, data);
  };
}

async function redeem(call: Call, fields: Fields, conversation: string | undefined): Promise<object> {
  const { ticket, approved, name, args } = fields;
  const { callerId, tenant } = call.identity;
  const guards = await call.tenant.source.chainFor();
  const exchange = conversation === undefined ? undefined : await call.conversations.open(conversation, call, true);
  const answer = { approved, name, args, callerId, tenant, store: call.conversations.store, emit: emitterOf(call) };
  const redeemed = await guards.redeem(ticket, answer);
  // The ticket is used up, so its call must reach the client. At worst the same question is put again.
  if (approved && redeemed.id !== undefined) await exchange?.confirm(redeemed.id).catch(() => {});
  return redeemed;
}

function sendOutcome({ response }: Call, outcome: object): void {
  try {
    sendJson(response, 200, outcome);
  } catch (error) {
    // A refusal hands back the arguments, which may be past every limit.
    throw error instanceof RangeError ? new GatewayError('bad_request', 'The body is nested too deeply.') : error;
  }
}

export async function runStep(call: Call, step: StepName): Promise<void> {
  const { conversation: inBody, ...fields } = readFields(step, call.body, STEPS[step]) as Fields;
  const named = conversationOf(call, inBody);
  if (step === 'redeem') return sendJson(call.response, 200, await redeem(call, fields, named));
  if (step === 'reply' && named === undefined && PLACEHOLDER.test(fields.text ?? JSON.stringify(fields.value)))
    throw new GatewayError('bad_request', 'The reply holds placeholders. Send the "conversation" that admit gave.');

  const conversation = named ?? randomUUID();
  const continuesRun = step !== 'admit' || fields.followUp === true;
  const exchange = await call.conversations.open(conversation, call, continuesRun);
  const outcome = await RUN[step](exchange, fields, { signal: call.signal, emit: emitterOf(call) });
  const { allowed, decision } = outcome as { allowed?: boolean; decision?: string };
  if (step === 'admit' && allowed) call.tenant.source.reportAllowed(exchange);
  if (decision === 'allow') call.tenant.source.reportAllowed(exchange, fields.name);
  sendOutcome(call, { ...outcome, conversation });
}
