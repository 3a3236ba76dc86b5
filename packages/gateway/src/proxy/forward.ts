import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import type { Call } from '../http/call.js';
import { isKnownCode, retryHeaders, sendJson, STATUSES } from '../http/errors.js';
import { inOwnWords } from '../http/own-words.js';
import type { Target } from '../http/target.js';
import { endsInResult } from './ends-in-result.js';
import { headersToSend } from './headers.js';
import { keepLinksInside } from './links.js';
import { isVendorError } from './upstream-client.js';
import { urlAt, type Upstream } from './upstreams.js';

/** In Google's shape, `code` is the status, and ours is the `reason`. */
type GuardsError = { error: { message: string; code: unknown; status?: string; details?: { reason?: string }[] } };

const OPENING_BRACE = 0x7b;
const GOOGLES_NAMES: Record<number, string> = { 429: 'RESOURCE_EXHAUSTED', 503: 'UNAVAILABLE' };

/** `guardedFetch` reads a string fastest. */
function bodyToSend(body: Buffer): string | Buffer | undefined {
  if (body.length === 0) return undefined;
  return body[0] === OPENING_BRACE && isUtf8(body) ? body.toString() : body;
}

async function contextOf(call: Call, body: string | Buffer | undefined): Promise<RequestInit['phpclaw']> {
  const { identity, conversations, count } = call;
  const { callerId, tenant, conversation } = identity;
  const loops = call.tenant.toolLoops;
  const emit: typeof count = (event, data) => {
    if (event === 'provider.response' && data.type === 'tool_use') loops?.expectStep(identity);
    count(event, data);
  };
  const context: RequestInit['phpclaw'] = { callerId, tenant, emit };
  if (conversation === undefined && !loops) return context;

  const answersCall = endsInResult(body);
  if (conversation !== undefined) context.exchange = await conversations.open(conversation, call, answersCall);
  if (!loops || !answersCall) return context;
  if (await loops.takeStep(identity)) context.isLaterStep = true;
  // An exchange that has admitted this turn would let it be sent again and again, uncounted.
  else if (context.exchange) context.followUp = false;
  return context;
}

/** `guardedFetch` has only 400 and 500, where a server's clients and load balancers expect 429 and 503. */
async function sendGuardsError({ response, failed }: Call, reply: Response): Promise<void> {
  const body = (await reply.json()) as GuardsError;
  const { error } = body;
  error.message = inOwnWords(error.message);
  const isGoogles = typeof error.code === 'number';
  const code = isGoogles ? error.details?.[0]?.reason : error.code;
  const status = isKnownCode(code) ? STATUSES[code] : reply.status;
  if (isGoogles) Object.assign(error, { code: status, status: GOOGLES_NAMES[status] ?? error.status });
  failed(isKnownCode(code) || (status < 500 && typeof code === 'string') ? code : 'internal_error');
  sendJson(response, status, body, { ...Object.fromEntries(reply.headers), ...(status === 503 && retryHeaders(503)) });
}

async function relay({ response, signal }: Call, reply: Response): Promise<void> {
  const reader = (reply.body as ReadableStream<Uint8Array> | null)?.getReader();
  try {
    signal.throwIfAborted();
    response.writeHead(reply.status, [...reply.headers].flat());
    if (reply.headers.get('content-type')?.startsWith('text/event-stream')) {
      // The head goes out with the first event if that is here already, and alone if the model is still thinking.
      response.cork();
      response.flushHeaders();
      setImmediate(() => response.uncork());
    }
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader!.read())
      if (!response.write(piece.value)) await once(response, 'drain', { signal });
    response.end();
  } catch (error) {
    reader?.cancel(error).catch(() => {});
    throw error;
  }
}

/** Sends a request to its upstream through the tenant's guards, and the checked reply to the client. */
export async function forward(call: Call, upstream: Upstream, { path, query }: Target): Promise<void> {
  const { request, tenant, signal } = call;
  const body = bodyToSend(call.body);
  const phpclaw = await contextOf(call, body);
  const init = { method: request.method, headers: headersToSend(request), body, signal, phpclaw };
  const reply = await tenant.fetch(urlAt(upstream, path, query), init);
  if (reply.status >= 400 && !isVendorError(reply)) return sendGuardsError(call, reply);
  return relay(call, await keepLinksInside(reply, request, upstream, path));
}
