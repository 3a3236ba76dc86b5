import { ProviderException } from '@phpclaw/core';
import { isJson, isListOfJson, type Api, type Json, type Manner, type Step } from '../api.js';
import { parseJson, readText, withBody, writeJson } from '../body.js';
import { errorEvent } from '../errors.js';
import { hideFields, promptFields, readPrompt } from '../fields.js';
import type { Outgoing } from '../outgoing.js';
import { answerInPlace } from '../stand-in.js';
import { guardStream } from '../streams/guard-stream.js';
import { serverSentEvents } from '../streams/server-sent-events.js';
import type { Plan, Planner } from './endpoint.js';

/** The clients go by what they asked for, whatever the reply's content type says. */
const mannerOf = ({ model, stream }: Json): Manner => ({
  model: typeof model === 'string' ? model : '',
  framing: stream ? serverSentEvents : undefined,
});

function open(api: Api, request: Outgoing, body: Json, prompt: ReturnType<Api['read']>, manner: Manner): Promise<Step> {
  const { call, headers, signal, setup } = request;
  const retries = headers.get('x-stainless-retry-count');
  const about = {
    provider: api.provider,
    model: manner.model,
    toolCount: Array.isArray(body.tools) ? body.tools.length : 0,
    streaming: manner.framing !== undefined,
    isRetry: retries === null ? undefined : retries !== '0',
  };
  const context = api.isFollowUp ? { ...call.context, followUp: true } : call.context;
  return setup.adapter.open({ ...prompt, ...about, context, signal }, call);
}

export async function checkResponse(
  response: Response,
  api: Api,
  step: Step,
  body: Json,
  { framing, model } = mannerOf(body),
): Promise<Response> {
  const { provider, replyField, checkEvents } = api;
  if (framing && response.body && checkEvents) {
    const wire = {
      provider,
      framing: framing(),
      errorEvent: api.errorEvent ?? errorEvent,
      standIn: api.standIn(body, model),
    };
    return withBody(response, guardStream(response.body, { ...wire, step, checker: checkEvents(step, body) }));
  }
  const reply = parseJson(await readText(response));
  if (isJson(reply) && (isListOfJson(reply[replyField]) || api.isEmptyReply?.(reply)))
    return withBody(response, writeJson(await api.checkWhole(step, reply, body)));
  // Some gateways report an error under the status 200.
  const cause = (isJson(reply) && reply.error) || `its reply is not JSON with a list in "${replyField}".`;
  throw new ProviderException(provider, cause);
}

/** A request that a model answers at once. */
export function modelCall(api: Api): Planner {
  return async (request): Promise<Plan> => {
    const given = await request.json();
    const prompt = readPrompt(api, given);
    const manner = api.readUrl?.(request.url) ?? mannerOf(given);
    let step: Step | undefined;
    function answerOrThrow(error: unknown): Response {
      const answer = answerInPlace(error, api, given, manner);
      if (!answer) throw error;
      step?.fail(error);
      return answer;
    }

    try {
      const opened = (step = await open(api, request, given, prompt, manner));
      const skipped = [...promptFields(api), ...request.setup.passFields];
      const body = await hideFields(step.masker, prompt.rebuild(step.messages), skipped);
      const receive: Plan['receive'] = (response) =>
        checkResponse(response, api, opened, body, manner).catch(answerOrThrow);
      return { body, step, provider: api.provider, receive };
    } catch (error) {
      step?.fail(error);
      return { answer: answerOrThrow(error) };
    }
  };
}

/** Hides the private data in a request that nothing answers. */
export async function hidePrompt(request: Outgoing, api: Api, given: Json, skipped: string[] = []): Promise<Json> {
  const prompt = readPrompt(api, given);
  const masker = await request.masker();
  const body = prompt.rebuild(await masker.hideChat(prompt.messages));
  return hideFields(masker, body, [...promptFields(api), ...skipped, ...request.setup.passFields]);
}

/** A count of tokens is of the text that the model would be sent. */
export function tokenCount(api: Api): Planner {
  return async (request) => ({ body: await hidePrompt(request, api, await request.json()) });
}
