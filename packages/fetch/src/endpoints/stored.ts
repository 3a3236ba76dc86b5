// What the vendor stores holds placeholders, so their values are kept under its id.
import type { Masker } from '@phpclaw/core';
import { isListOfJson, type Api, type Json, type Step } from '../api.js';
import { unguardable } from '../errors.js';
import { hideFields, restoreEchoes } from '../fields.js';
import type { Outgoing } from '../outgoing.js';
import { responses } from '../responses/api.js';
import { unmarkItem } from '../responses/tool-calls.js';
import { rewritingJson, type Plan, type Planner } from './endpoint.js';
import { checkResponse } from './model-call.js';

/** Stands for the request of a reply that is fetched later, whose values must not be kept a second time. */
const KEPT_ALREADY = { store: false };

/** A `receive` for a request that makes something. */
export function keepingId(masker: Masker): Plan['receive'] {
  return rewritingJson(async (created) => {
    if (typeof created.id === 'string') await masker.keep(created.id);
    return restoreEchoes(masker, created);
  });
}

/** A step for a reply that is fetched after its request, so that it is checked as if it had come at once. */
async function lateStep(request: Outgoing, { provider }: Api, model: unknown): Promise<Step> {
  const { call, signal, setup } = request;
  const { exchange } = await request.masker();
  const context = { ...call.context, exchange, followUp: true };
  const about = { provider, model: typeof model === 'string' ? model : '' };
  return setup.adapter.open<Json>({ messages: [], ...about, context, signal }, call);
}

export async function checkLateReply(request: Outgoing, api: Api, reply: Json): Promise<Json> {
  const step = await lateStep(request, api, reply.model);
  return api.checkWhole(step, reply, KEPT_ALREADY).catch((error: unknown) => {
    step.fail(error);
    throw error;
  });
}

async function maskItems(request: Outgoing, masker: Masker, body: Json): Promise<Json> {
  const { items } = body;
  if (items && !isListOfJson(items)) throw unguardable('"items" is not a list of items');
  const admitted = items ? { ...body, items: await masker.admit((items as Json[]).map(unmarkItem)) } : body;
  return hideFields(masker, admitted, ['items', ...request.setup.passFields]);
}

/** For a conversation or a batch. */
export const create: Planner = async (request) => {
  const body = request.hasBody ? await request.json() : undefined;
  const masker = await request.masker();
  return { body: body && (await maskItems(request, masker, body)), receive: keepingId(masker) };
};

/** Adds items or metadata. */
export const update: Planner = async (request, id) => {
  const given = await request.json();
  const masker = await request.masker();
  // A history of which only a part is known must not pass for known.
  const isKnown = (await masker.recall(id)) || request.call.context.exchange !== undefined;
  const body = await maskItems(request, masker, given);
  if (isKnown) await masker.keep(id);
  const restore = (reply: Json): Json => ({ ...restoreEchoes(masker, reply), data: masker.restore(reply.data) });
  return { body, receive: rewritingJson(restore) };
};

export const retrieve: Planner = async (request, id) => {
  const masker = await request.masker();
  await masker.recall(id);
  return { receive: rewritingJson((reply) => masker.restore(reply)) };
};

export const retrieveResponse: Planner = async (request, id) => {
  const { searchParams } = request.url;
  if (searchParams.has('starting_after'))
    throw unguardable(
      'a stream cannot be checked from its middle. Use responses.stream({ response_id, starting_after })',
    );
  await (await request.masker()).recall(id);
  if (searchParams.get('stream') === 'true') {
    const step = await lateStep(request, responses, undefined);
    const receive: Plan['receive'] = (response) =>
      checkResponse(response, responses, step, { ...KEPT_ALREADY, stream: true });
    return { step, provider: responses.provider, receive };
  }
  const check = (reply: Json): Json | Promise<Json> =>
    isListOfJson(reply.output) ? checkLateReply(request, responses, reply) : reply;
  return { receive: rewritingJson(check) };
};
