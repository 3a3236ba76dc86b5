import { ModelAdapter, ProviderException } from '@phpclaw/core';
import type { CallContext, Delivery, ModelAdapterOptions, Redeemed, RedeemOptions } from '@phpclaw/core';
import { BrokenBody } from './body.js';
import type { Plan } from './endpoints/endpoint.js';
import { planFor } from './endpoints/routes.js';
import { errorResponse } from './errors.js';
import { googleError, isGooglesPath } from './gemini/errors.js';
import { Outgoing, type ModelCall, type Target } from './outgoing.js';
import { readPass } from './pass.js';

declare global {
  interface RequestInit {
    /** For `guardedFetch`: who is calling, and the rest of the call's context. It is never sent. */
    phpclaw?: CallContext & Record<string, unknown>;
  }
}

type Fetch = (input: Target, init?: RequestInit) => Promise<Response>;

export type GuardedFetchOptions = ModelAdapterOptions<[call: ModelCall]> & {
  /** Without `approve`, a call that needs approval arrives as `phpclaw_pending`, with a ticket for `redeem()`. */
  approveLater?: boolean;
  /** Sends the guarded request, in place of the global `fetch`. */
  fetch?: Fetch;
  /** Endpoints that go unguarded, by the end of their path, such as `/audio/speech`. A `*` stands for one segment. */
  pass?: readonly string[];
  /** Fields at the top of a body that go unmasked, such as a gateway's own key. The prompt is guarded regardless. */
  passFields?: readonly string[];
};

export type GuardedFetch = Fetch & {
  /** Takes a person's answer to a pending call. A ticket works once. */
  redeem(ticket: string, answer: Omit<RedeemOptions, 'store' | 'emit'>): Promise<Redeemed>;
  /** Waits for pending cloud events. */
  flush(timeoutMs?: number): Promise<Delivery>;
};

const OWN_OPTIONS = {
  approveLater: 'true or false',
  fetch: 'a function',
  pass: 'a list of non-empty strings',
  passFields: 'a list of non-empty strings',
} as const;

function fail(error: unknown, { signal, path }: Outgoing, plan: Plan | undefined): Response {
  plan?.step?.fail(error);
  if (signal?.aborted) throw error;
  return errorResponse(error, isGooglesPath(path) ? googleError : undefined);
}

async function deliver(response: Response, request: Outgoing, plan: Plan): Promise<Response> {
  const { step, receive, provider = '' } = plan;
  if (!response.ok) {
    const error = new ProviderException(provider, { statusCode: response.status, message: response.statusText });
    step?.fail(error, { mayRetry: true });
    return response;
  }
  if (!receive) return response;
  return receive(response).catch((error: unknown) => {
    // The client sends a request again if its connection broke.
    if (error instanceof BrokenBody) throw error.cause;
    return fail(error, request, plan);
  });
}

/**
 * A `fetch` for the OpenAI, Anthropic and Google clients. It guards calls to the model, and lets no other request leave with a
 * value that the guards would hide. The context of a call goes in `fetchOptions.phpclaw`.
 * @example new OpenAI({ fetch: guardedFetch({ guards }) })
 */
export function guardedFetch(options: GuardedFetchOptions = {}): GuardedFetch {
  const adapter = new ModelAdapter('guardedFetch()', options, OWN_OPTIONS);
  const setup = { adapter, passFields: [...(options.passFields ?? [])] };
  const isPassed = readPass(options.pass);
  const send: Fetch = options.fetch ?? ((input, init) => fetch(input, init));

  async function guarded(input: Target, given: RequestInit = {}): Promise<Response> {
    const request = new Outgoing(setup, input, given);
    // The clients fetch a `data:` URL to learn what this function supports.
    if (request.url.protocol === 'data:' || isPassed(request.path)) return send(input, request.initWith());

    let plan: Plan | undefined;
    let init: RequestInit;
    try {
      plan = await planFor(request);
      if (plan.answer) return plan.answer;
      init = request.initWith(plan.body);
    } catch (error) {
      return fail(error, request, plan);
    }
    try {
      return await deliver(await send(input, init), request, plan);
    } catch (error) {
      plan.step?.fail(error, { mayRetry: true });
      throw error;
    }
  }

  const redeem: GuardedFetch['redeem'] = (ticket, answer) => {
    const context = { callerId: answer?.callerId, tenant: answer?.tenant };
    return adapter.redeem(ticket, answer, { url: '', body: {}, context });
  };

  return Object.assign(guarded, { redeem, flush: (timeoutMs?: number) => adapter.flush(timeoutMs) });
}
