import type { JSONRPCMessage, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { fieldOf, isRecord, keyOf, type Message } from '../json-rpc.js';

/** The server took a request, and its stream ended without the answer. */
export class NoAnswerError extends Error {}

export const statusOf = (error: unknown): unknown => fieldOf(fieldOf(error, 'data'), 'status');

/** The JSON-RPC error in the body of an HTTP error, if it answers this request. */
export function answerIn(error: unknown, id: unknown): Message | undefined {
  try {
    const body: unknown = JSON.parse(String(fieldOf(fieldOf(error, 'data'), 'text')));
    return isRecord(body) && body.id === id && isRecord(body.error) ? body : undefined;
  } catch {
    return undefined;
  }
}

/** Pairs each request on a transport with its answer. */
export class HttpRequests {
  readonly #awaited = new Map<string, (response: Message) => void>();

  /** `onOther` gets all else that the server sends. */
  constructor(
    private readonly transport: StreamableHTTPClientTransport,
    onOther: (message: Message) => void,
  ) {
    transport.onmessage = (message: Message) => {
      const answer = 'method' in message ? undefined : this.#awaited.get(keyOf(message.id));
      (answer ?? onOther)(message);
    };
  }

  /** Rejects if no answer can come. The signal closes the request's stream. */
  send(request: Message, signal?: AbortSignal, headers?: Record<string, string>): Promise<Message> {
    const key = keyOf(request.id);
    return new Promise<Message>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => reject(signal.reason as Error));
      this.#awaited.set(key, resolve);
      const onRequestStreamEnd = (): void => reject(new NoAnswerError());
      this.transport
        .send(request as JSONRPCMessage, { requestSignal: signal, headers, onRequestStreamEnd })
        .catch(reject);
    }).finally(() => this.#awaited.delete(key));
  }
}
