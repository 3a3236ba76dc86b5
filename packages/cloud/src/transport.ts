import { later } from './platform.js';
import type { Receipt } from './wire.js';

const MAX_REPLY_BYTES = 1024 * 1024;

export type Json = Record<string, unknown>;

/** `garbled` is a 200 whose body is not a JSON object or array, is too large or breaks off. */
export type Reply = Json | 'garbled' | 'unreachable';

export type HttpRequest = {
  url: string;
  key: string;
  json?: string;
  headers?: Record<string, string>;
  timeoutMs: number;
  signal?: AbortSignal;
};

export function isAllowedUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, username, password } = new URL(text);
  if (username || password) return false;
  return protocol === 'https:' || (protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(hostname));
}

async function readCapped({ body }: Response): Promise<string> {
  let bytes = 0;
  const cap = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((bytes += chunk.length) > MAX_REPLY_BYTES) throw new RangeError('The reply is too large.');
      controller.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(cap)).text();
}

/** One request within its time limit. Gives `undefined` if no response came. */
async function exchange<Result>(
  request: HttpRequest,
  read: (response: Response) => Promise<Result>,
): Promise<Result | undefined> {
  const { url, key, json, timeoutMs, signal } = request;
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = later(abort, timeoutMs);
  signal?.addEventListener('abort', abort);
  try {
    const headers = {
      Authorization: `Bearer ${key}`,
      'X-PhpClaw-Version': '1.0',
      Accept: 'application/json',
      ...request.headers,
    };
    const sending =
      json === undefined
        ? { headers }
        : { method: 'POST', body: json, headers: { ...headers, 'Content-Type': 'application/json' } };
    return await read(await fetch(url, { ...sending, redirect: 'manual', signal: controller.signal }));
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

async function readReply(response: Response): Promise<Reply> {
  if (response.status !== 200) {
    await response.body?.cancel();
    return 'unreachable';
  }
  try {
    const body: unknown = JSON.parse(await readCapped(response));
    return typeof body === 'object' && body !== null ? (body as Json) : 'garbled';
  } catch {
    return 'garbled';
  }
}

export const ask = async (request: HttpRequest): Promise<Reply> =>
  (await exchange(request, readReply)) ?? 'unreachable';

/** Sends without reading the reply, and says whether the receiver took it. */
export async function deliver(request: HttpRequest): Promise<boolean> {
  const taken = await exchange(request, async ({ ok, body }) => {
    await body?.cancel();
    return ok;
  });
  return taken ?? false;
}

/** A batch has arrived only if the reply is a receipt: a proxy's page with status 200 is none. */
export async function deliverBatch(request: HttpRequest): Promise<{ arrived: number } | { retryAfterMs: number }> {
  const outcome = await exchange(request, async (response) => {
    const { status, headers } = response;
    const reply = await readReply(response);
    const { stored, duplicates }: Partial<Receipt> = typeof reply === 'object' ? reply : {};
    if (typeof stored === 'number' && typeof duplicates === 'number') return { arrived: stored + duplicates };
    const mayPass = status >= 500 || [200, 408, 429].includes(status);
    return mayPass ? { retryAfterMs: Number(headers.get('Retry-After')) * 1000 || 0 } : { arrived: 0 };
  });
  return outcome ?? { retryAfterMs: 0 };
}
