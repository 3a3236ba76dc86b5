import { exactJson, ProviderException } from '@phpclaw/core';
import { isJson, isListOfJson, type Api, type Json, type Step } from '../api.js';
import { parseJson, readText, withBody } from '../body.js';
import { guardEventStream } from '../event-stream.js';
import { hideFields, promptFields, readPrompt } from '../fields.js';
import type { Outgoing } from '../outgoing.js';
import type { Plan, Planner } from './endpoint.js';

function open(api: Api, request: Outgoing, body: Json, prompt: ReturnType<Api['read']>): Promise<Step> {
  const { call, headers, signal, setup } = request;
  const retries = headers.get('x-stainless-retry-count');
  const about = {
    provider: api.provider,
    model: typeof body.model === 'string' ? body.model : '',
    toolCount: Array.isArray(body.tools) ? body.tools.length : 0,
    streaming: Boolean(body.stream),
    isRetry: retries === null ? undefined : retries !== '0',
  };
  const context = api.isFollowUp ? { ...call.context, followUp: true } : call.context;
  return setup.adapter.open({ ...prompt, ...about, context, signal }, call);
}

export async function checkResponse(response: Response, api: Api, step: Step, body: Json): Promise<Response> {
  const { provider, replyField, checkEvents } = api;
  // The clients go by what they asked for, whatever the content type says.
  if (body.stream && response.body && checkEvents)
    return withBody(response, guardEventStream(response.body, { step, provider, checker: checkEvents(step, body) }));
  const reply = parseJson(await readText(response));
  if (isJson(reply) && isListOfJson(reply[replyField]))
    return withBody(response, exactJson.stringify(await api.checkWhole(step, reply, body)));
  // Some gateways report an error under the status 200.
  const cause = (isJson(reply) && reply.error) || `its reply is not JSON with a list in "${replyField}".`;
  throw new ProviderException(provider, cause);
}

/** A request that a model answers at once. */
export function modelCall(api: Api): Planner {
  return async (request): Promise<Plan> => {
    const given = await request.json();
    const prompt = readPrompt(api, given);
    const step = await open(api, request, given, prompt);
    try {
      const skipped = [...promptFields(api), ...request.setup.passFields];
      const body = await hideFields(step.masker, prompt.rebuild(step.messages), skipped);
      const receive: Plan['receive'] = (response) => checkResponse(response, api, step, body);
      return { body, step, provider: api.provider, receive };
    } catch (error) {
      step.fail(error);
      throw error;
    }
  };
}

/** A count of tokens is of the text that the model would be sent. Nothing answers it, so only private data is hidden. */
export function tokenCount(api: Api): Planner {
  return async (request) => {
    const prompt = readPrompt(api, await request.json());
    const masker = await request.masker();
    const body = prompt.rebuild(await masker.hideChat(prompt.messages));
    return { body: await hideFields(masker, body, [...promptFields(api), ...request.setup.passFields]) };
  };
}
