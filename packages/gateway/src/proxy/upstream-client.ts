import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import { decoderFor, isCompressed } from '../http/encodings.js';
import { GatewayError, nameOf } from '../http/errors.js';
import { headersToReturn } from './headers.js';

type Sending = { method: string; headers: Record<string, string>; body?: string | Uint8Array };

/** As long as the vendors' clients wait. */
const SILENCE_MS = 600_000;
const KEEP_ALIVE = { keepAlive: true, timeout: 30_000, maxFreeSockets: 1024 };
const WITHOUT_BODY = [204, 205, 304];
const REDIRECTS = [300, 301, 302, 303, 305, 307, 308];

const vendorErrors = new WeakSet<Response>();

/** Tells an upstream's own error from one that the guards gave. */
export const isVendorError = (response: Response): boolean => vendorErrors.has(response);

const brokenOff = (error: unknown): GatewayError =>
  error instanceof GatewayError
    ? error
    : new GatewayError('upstream_unreachable', `The connection to the upstream failed (${nameOf(error)}).`);

async function serialise({ method = 'GET', headers: given, body }: RequestInit): Promise<Sending> {
  const headers = Object.fromEntries(given as Iterable<[string, string]>);
  // Inflating would cost more time than it saves, and would hold back a stream's pieces.
  headers['accept-encoding'] = 'identity';
  if (!body) return { method, headers };
  let bytes: string | Uint8Array;
  if (typeof body === 'string' || body instanceof Uint8Array) bytes = body;
  else {
    const encoded = new Response(body);
    headers['content-type'] ??= encoded.headers.get('content-type') ?? 'application/octet-stream';
    bytes = new Uint8Array(await encoded.arrayBuffer());
  }
  headers['content-length'] = String(Buffer.byteLength(bytes));
  return { method, headers, body: bytes };
}

/** It reads only when it is read, so a slow client slows the upstream. */
function toWebStream(source: Readable): ReadableStream<Uint8Array> {
  const chunks = source[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await chunks.next().catch((error: unknown) => Promise.reject(brokenOff(error)));
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: () => void source.destroy(),
    },
    { highWaterMark: 0 },
  );
}

function toResponse(reply: IncomingMessage): Response {
  const { statusCode: status = 0, headers: given } = reply;
  // A client would follow it by itself, with its key and its unguarded body.
  if (REDIRECTS.includes(status))
    throw new GatewayError(
      'upstream_redirected',
      `The upstream answered with a redirect (${status}), which is not followed. Give --upstream its final address.`,
    );
  let headers = headersToReturn(reply);
  if (WITHOUT_BODY.includes(status)) {
    reply.resume();
    return new Response(null, { status, headers });
  }
  let body: Readable = reply;
  if (isCompressed(given['content-encoding'])) {
    const decoder = decoderFor(given['content-encoding']);
    if (!decoder) throw new GatewayError('provider_error', "The upstream's reply is compressed in an unknown way.");
    body = pipeline(reply, decoder, () => {});
    headers = headers.filter(([name]) => name !== 'content-encoding' && name !== 'content-length');
  }
  return new Response(toWebStream(body), { status, headers });
}

/** As much of `fetch` as `guardedFetch` needs, on `node:http`, which costs a fraction of the time. */
export class UpstreamClient {
  readonly #agents = { http: new http.Agent(KEEP_ALIVE), https: new https.Agent(KEEP_ALIVE) };

  constructor(private readonly origins: readonly string[]) {}

  readonly fetch = async (input: string | URL | Request, init: RequestInit = {}): Promise<Response> => {
    const url = new URL(input instanceof Request ? input.url : input);
    if (!this.origins.includes(url.origin)) throw new GatewayError('bad_request', 'That is not an upstream.');
    const reply = await this.#send(url, await serialise(init), init.signal);
    try {
      const response = toResponse(reply);
      if (!response.ok) vendorErrors.add(response);
      return response;
    } catch (error) {
      reply.destroy();
      throw error;
    }
  };

  close(): void {
    for (const agent of Object.values(this.#agents)) agent.destroy();
  }

  #send(url: URL, sending: Sending, signal: RequestInit['signal'], isRetry = false): Promise<IncomingMessage> {
    signal?.throwIfAborted();
    const [{ request }, pooled] = url.protocol === 'https:' ? [https, this.#agents.https] : [http, this.#agents.http];
    const { method, headers, body } = sending;
    return new Promise((resolve, reject) => {
      let reply: IncomingMessage | undefined;
      const options = { method, headers, agent: isRetry ? false : pooled, timeout: SILENCE_MS };
      const sent = request(url, options, (received) => resolve((reply = received)));
      signal?.addEventListener('abort', () => sent.destroy());
      sent.on('timeout', () => {
        (reply ?? sent).destroy(new GatewayError('upstream_timeout', 'The upstream was silent for ten minutes.'));
      });
      sent.on('error', (error: NodeJS.ErrnoException) => {
        // The upstream closed an idle connection just as it was taken up again.
        const wasStale = sent.reusedSocket && !reply && error.code === 'ECONNRESET' && !signal?.aborted;
        if (wasStale) resolve(this.#send(url, sending, signal, true));
        else reject(brokenOff(error));
      });
      sent.end(body);
    });
  }
}
