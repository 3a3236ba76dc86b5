import { exactJson, ModelAdapter, ProviderException } from '@phpclaw/core';
import type { CallContext, Delivery, ModelAdapterOptions } from '@phpclaw/core';
import { isJson, isListOfJson, type Api, type Json, type Step } from './api.js';
import { headersForNewBody, parseJson, withBody } from './body.js';
import { chat } from './chat/api.js';
import { errorResponse, unguardable } from './errors.js';
import { guardEventStream } from './event-stream.js';
import { messages } from './messages/api.js';
import { responses } from './responses/api.js';

declare global {
  interface RequestInit {
    /** For `guardedFetch`: who is calling, and the rest of the call's context. It is never sent. */
    phpclaw?: CallContext & Record<string, unknown>;
  }
}

type Target = string | URL | Request;
type Fetch = (input: Target, init?: RequestInit) => Promise<Response>;

/** What a `guards` function is given. */
type ModelCall = { url: string; body: Record<string, unknown>; context: NonNullable<RequestInit['phpclaw']> };

export type GuardedFetchOptions = ModelAdapterOptions<[call: ModelCall]> & {
  /** Sends the guarded request, in place of the global `fetch`. */
  fetch?: Fetch;
};

type Admitted = { api: Api; step: Step; body: Json; signal: AbortSignal | undefined };

const APIS = [chat, responses, messages];

// Anthropic's client for Bedrock takes a `fetch` too, so its user would think that these were guarded.
const BEDROCK = /\/model\/[^/]+(?:\/[^/]+)?\/invoke(?:-with-response-stream)?$/;

function postedPath(url: string, method = 'GET'): string {
  if (method.toUpperCase() !== 'POST') return '';
  // In a browser the URL may be relative.
  return `/${new URL(url, 'http://localhost').pathname.toLowerCase().split('/').filter(Boolean).join('/')}`;
}

async function readBody(source: RequestInit['body']): Promise<Json> {
  const body = parseJson(typeof source === 'string' ? source : await new Response(source).text());
  if (!isJson(body)) throw unguardable('its body is not a JSON object, or is compressed');
  return body;
}

async function checkWhole(text: string, { api, step, body }: Admitted): Promise<string> {
  const reply = parseJson(text);
  if (isJson(reply) && isListOfJson(reply[api.replyField]))
    return exactJson.stringify(await api.checkWhole(step, reply, body));
  // Some gateways report an error under the status 200.
  const cause = (isJson(reply) && reply.error) || `its reply is not JSON with a list in "${api.replyField}".`;
  throw new ProviderException(api.provider, cause);
}

function fail(error: unknown, signal: AbortSignal | undefined, step?: Step): Response {
  step?.fail(error);
  if (signal?.aborted) throw error;
  return errorResponse(error);
}

async function checkResponse(response: Response, admitted: Admitted): Promise<Response> {
  const { api, step, body, signal } = admitted;
  const { provider } = api;
  if (!response.ok) {
    const error = new ProviderException(provider, { statusCode: response.status, message: response.statusText });
    step.fail(error, { mayRetry: true });
    return response;
  }
  // The clients go by what they asked for, whatever the content type says.
  if (body.stream && response.body)
    return withBody(
      response,
      guardEventStream(response.body, { step, provider, checker: api.checkEvents(step, body) }),
    );
  return checkWhole(await response.text(), admitted).then(
    (checked) => withBody(response, checked),
    (error: unknown) => fail(error, signal, step),
  );
}

/**
 * A `fetch` that guards OpenAI's Chat Completions and Responses and Anthropic's Messages. Other endpoints pass. The
 * context of a call goes in `fetchOptions.phpclaw`.
 * @example new OpenAI({ fetch: guardedFetch({ guards }) })
 */
export function guardedFetch(
  options: GuardedFetchOptions = {},
): Fetch & { flush(timeoutMs?: number): Promise<Delivery> } {
  const adapter = new ModelAdapter('guardedFetch()', options, { fetch: 'a function' });
  const send: Fetch = options.fetch ?? ((input, init) => fetch(input, init));

  async function admit(api: Api, call: ModelCall, headers: Headers, signal?: AbortSignal): Promise<Admitted> {
    const { body, context } = call;
    const prompt = api.read(body);
    const retries = headers.get('x-stainless-retry-count');
    const about = {
      provider: api.provider,
      model: typeof body.model === 'string' ? body.model : '',
      toolCount: Array.isArray(body.tools) ? body.tools.length : 0,
      streaming: Boolean(body.stream),
      isRetry: retries === null ? undefined : retries !== '0',
    };
    const step = await adapter.open({ ...prompt, ...about, context, signal }, call);
    return { api, step, signal, body: prompt.rebuild(step.messages) };
  }

  async function guarded(input: Target, { phpclaw: context = {}, ...init }: RequestInit = {}): Promise<Response> {
    const request = typeof input === 'object' && 'url' in input ? input : undefined;
    const url = request?.url ?? (input as string | URL).toString();
    const path = postedPath(url, init.method ?? request?.method);
    if (BEDROCK.test(path))
      return errorResponse(unguardable("Bedrock's requests are signed. Use @phpclaw/ai-sdk or @phpclaw/langchain"));
    const api = APIS.find((known) => known.path.test(path));
    if (!api) return send(input, init);

    const headers = headersForNewBody(init.headers ?? request?.headers);
    const signal = init.signal ?? request?.signal;
    let admitted: Admitted;
    try {
      admitted = await admit(api, { url, body: await readBody(init.body ?? request?.body), context }, headers, signal);
    } catch (error) {
      return fail(error, signal);
    }
    try {
      return await checkResponse(
        await send(input, { ...init, headers, body: exactJson.stringify(admitted.body) }),
        admitted,
      );
    } catch (error) {
      admitted.step.fail(error, { mayRetry: true });
      throw error;
    }
  }

  return Object.assign(guarded, { flush: (timeoutMs?: number) => adapter.flush(timeoutMs) });
}
