import { isDeepStrictEqual } from 'node:util';
import type { JSONRPCMessage, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { fieldOf, isModern, type Message } from '../json-rpc.js';
import { HttpRequests, statusOf } from './http-requests.js';
import { log } from './log.js';
import { ParamHeaders } from './param-headers.js';

const NOT_FOUND = 404;
const HEADER_MISMATCH = -32020;
const MOST_PAGES = 100;
const LISTS = ['tools', 'prompts', 'resources'];

const withOwnId = (request: Message): Message => ({ ...request, jsonrpc: '2.0', id: crypto.randomUUID() });

/** Does what Streamable HTTP asks of a client, for one that speaks stdio and knows nothing of sessions or headers. */
export class HttpClient {
  readonly #requests: HttpRequests;
  readonly #paramHeaders = new ParamHeaders();
  #initialize: Message | undefined;
  /** The requests whose effect lasts for a session, by what they set. */
  readonly #standing = new Map<string, Message>();
  #renewal: Promise<void> | undefined;

  /** `tell` gets the messages for the client that answer no request. */
  constructor(
    private readonly transport: StreamableHTTPClientTransport,
    private readonly tell: (message: Message) => void,
  ) {
    this.#requests = new HttpRequests(transport, tell);
  }

  async request(request: Message, signal: AbortSignal): Promise<Message> {
    if (request.method === 'initialize') return this.#handshake(request, signal);
    const isMirrored = request.method === 'tools/call' && isModern(request.params);
    const response = await (isMirrored ? this.#callTool(request, signal) : this.#inSession(request, signal));
    if (response.result) this.#remember(request, response.result);
    return response;
  }

  /** For a notification or a response. */
  post(message: Message): Promise<void> {
    return this.transport.send(message as JSONRPCMessage);
  }

  async #handshake(initialize: Message, signal?: AbortSignal): Promise<Message> {
    this.#initialize = initialize;
    const response = await this.#requests.send(initialize, signal);
    const version = fieldOf(response.result, 'protocolVersion');
    if (typeof version === 'string') this.transport.setProtocolVersion(version);
    return response;
  }

  #remember(request: Message, result: unknown): void {
    const { method, params } = request;
    const subscription = `resource ${String(fieldOf(params, 'uri'))}`;
    if (method === 'tools/list') this.#paramHeaders.learn(result);
    if (method === 'logging/setLevel') this.#standing.set(method, request);
    if (method === 'resources/subscribe') this.#standing.set(subscription, request);
    if (method === 'resources/unsubscribe') this.#standing.delete(subscription);
  }

  /** A server that does not know the session has not run the request, so it is safe to send again. */
  async #inSession(request: Message, signal: AbortSignal): Promise<Message> {
    if (this.#renewal) await this.#renewal;
    const session = this.transport.sessionId;
    try {
      return await this.#requests.send(request, signal);
    } catch (error) {
      if (session === undefined || statusOf(error) !== NOT_FOUND) throw error;
      if (session === this.transport.sessionId)
        this.#renewal ??= this.#renewSession().finally(() => (this.#renewal = undefined));
      await this.#renewal;
      return this.#requests.send(request, signal);
    }
  }

  async #renewSession(): Promise<void> {
    log('The server at --url has ended its session, so a new one is started.');
    const { result } = await this.#handshake(withOwnId(this.#initialize!));
    await this.post({ jsonrpc: '2.0', method: 'notifications/initialized' });
    for (const request of this.#standing.values()) await this.#requests.send(withOwnId(request));
    // The server may have been restarted in another version.
    for (const list of LISTS)
      if (['capabilities', list, 'listChanged'].reduce(fieldOf, result))
        this.tell({ jsonrpc: '2.0', method: `notifications/${list}/list_changed` });
  }

  /** The client may call a tool that it knows from an earlier connection, or whose schema has changed. */
  async #callTool(call: Message, signal: AbortSignal): Promise<Message> {
    const headers = this.#paramHeaders.of(call.params);
    const response = await this.#requests.send(call, signal, headers);
    if (fieldOf(response.error, 'code') !== HEADER_MISMATCH) return response;
    await this.#listTools(fieldOf(call.params, '_meta') as Message, signal);
    const current = this.#paramHeaders.of(call.params);
    return isDeepStrictEqual(current, headers) ? response : this.#requests.send(call, signal, current);
  }

  async #listTools(metaOfCall: Message, signal: AbortSignal): Promise<void> {
    const _meta = { ...metaOfCall, progressToken: undefined };
    let cursor: unknown;
    for (let page = 0; page < MOST_PAGES; page++) {
      const list = withOwnId({ method: 'tools/list', params: { _meta, cursor } });
      const { result } = await this.#requests.send(list, signal);
      this.#paramHeaders.learn(result);
      cursor = fieldOf(result, 'nextCursor');
      if (typeof cursor !== 'string') return;
    }
  }
}
