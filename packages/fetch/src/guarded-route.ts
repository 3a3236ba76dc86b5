import { BodyGuard, ConfigError, exactJson, type BodyVerdict, type HttpOptions } from '@phpclaw/core';
import { headersForNewBody, parseJson } from './body.js';

type Answer = Response | Promise<Response>;

export type GuardedRouteOptions<Incoming = Request> = HttpOptions<Incoming, [request: Incoming], Answer> & {
  /** A longer body is answered with 413. The default is 20,000,000. */
  maxBodyBytes?: number;
};

/** Gives `undefined` as soon as the body is past the limit. */
async function readText({ body }: Request, maxBytes: number): Promise<string | undefined> {
  const reader = (body as ReadableStream<Uint8Array> | null)?.getReader();
  const decoder = new TextDecoder();
  let [text, bytes] = ['', 0];
  for (let read = await reader?.read(); read?.value; read = await reader!.read()) {
    bytes += read.value.length;
    if (bytes > maxBytes) return undefined;
    text += decoder.decode(read.value, { stream: true });
  }
  return text + decoder.decode();
}

function tooLarge(maxBytes: number): Response {
  const detail = `The body is longer than ${maxBytes} bytes.`;
  return Response.json(
    { type: 'about:blank', title: 'Content Too Large', status: 413, detail },
    { status: 413, headers: { 'content-type': 'application/problem+json' } },
  );
}

/** A `Request` has no address. Only on Cloudflare is there a header that the client cannot set. */
const clientAddress = (request: Request): string | undefined =>
  ('cf' in request && request.headers.get('cf-connecting-ip')) || undefined;

/** The copy is of the same class, so that a `NextRequest` keeps its cookies. `cf` is what Workers add. */
function withCleanedBody<Incoming extends Request>(request: Incoming, body: unknown): Incoming {
  const { url, method, signal, cf } = request as Request & { cf?: unknown };
  const headers = headersForNewBody(request.headers);
  headers.set('content-type', 'application/json');
  const Copy = request.constructor as new (url: string, init: object) => Incoming;
  return new Copy(url, { method, headers, signal, cf, body: exactJson.stringify(body) });
}

/**
 * Guards the message or chat in the JSON body of any route from a `Request` to a `Response`. The handler gets the
 * cleaned request, the verdict, and the framework's further arguments. A GET without a body has no verdict.
 * @example export const POST = guardedRoute({ guards }, async (request, { messages, exchange }) => …)
 */
export function guardedRoute<Incoming extends Request = Request, Rest extends unknown[] = []>(
  options: GuardedRouteOptions<Incoming>,
  handler: (request: Incoming, verdict: BodyVerdict, ...rest: Rest) => Answer,
): (request: Incoming, ...rest: Rest) => Promise<Response> {
  if (typeof handler !== 'function') throw new ConfigError('guardedRoute() takes the options, and then the handler.');
  const guard = new BodyGuard<Incoming>(options, 'guardedRoute()', { maxBodyBytes: 'a positive integer' });
  const { maxBodyBytes = 20_000_000, onBlock } = options;

  return async (request, ...rest) => {
    const text = await readText(request, maxBodyBytes);
    if (text === undefined) return tooLarge(maxBodyBytes);
    const body = parseJson(text);
    const isUnread = text !== '' && body === undefined;
    const parts = { method: request.method, body, isUnread, address: clientAddress(request) };
    const outcome = await guard.check(request, parts);
    if (!outcome) return handler(request, undefined as never, ...rest);
    if ('verdict' in outcome) return handler(withCleanedBody(request, outcome.body), outcome.verdict, ...rest);
    const { problem, blocked } = outcome;
    return blocked && onBlock ? onBlock(blocked, request) : new Response(problem.body, problem);
  };
}
