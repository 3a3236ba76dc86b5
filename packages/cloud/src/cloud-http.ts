import { checkOptions, ConfigError, type Delivery } from '@phpclaw/core';
import { EventQueue } from './event-queue.js';
import { ask, deliver, isAllowedUrl, type Exchange, type Json, type Reply } from './transport.js';
import { warnOnce } from './warn-once.js';

const REPLY_TIMEOUT_MS = 4000;
const EVENT_TIMEOUT_MS = 500;

export type CloudHttpOptions = { key: string; baseUrl?: string };

function encode(body: object): string | undefined {
  try {
    return JSON.stringify(body);
  } catch {
    return undefined;
  }
}

const understood = (reply: Reply): Json | undefined => (typeof reply === 'object' ? reply : undefined);

/**
 * The HTTP client. A failure gives `undefined` and is never thrown.
 * @example await new CloudHttp({ key }).get('/v1/manifest')
 */
export class CloudHttp {
  static readonly DEFAULT_BASE_URL = 'https://phpclaw.ai/platform/api';
  readonly #key: string;
  readonly #baseUrl: string;
  readonly #queue = new EventQueue(async ({ path, json }) => {
    const request = this.#request(path, EVENT_TIMEOUT_MS);
    return request !== undefined && deliver({ ...request, json });
  });

  constructor(options: CloudHttpOptions) {
    checkOptions('CloudHttp', options, { key: 'a string', baseUrl: 'a string' });
    const { key = '', baseUrl = CloudHttp.DEFAULT_BASE_URL } = options;
    if (!/^[!-~]+$/.test(key))
      throw new ConfigError('A cloud key is printable ASCII with no spaces. Check how it was copied.');
    this.#key = key;
    this.#baseUrl = baseUrl.replace(/\/$/, '');
  }

  async get(path: string): Promise<Json | undefined> {
    const request = this.#request(path, REPLY_TIMEOUT_MS);
    return request && understood(await ask(request));
  }

  async post(path: string, body: object): Promise<Json | undefined> {
    return understood(await this.exchange(path, body));
  }

  /** @internal */
  async exchange(path: string, body: object, signal?: AbortSignal): Promise<Reply> {
    const [request, json] = [this.#request(path, REPLY_TIMEOUT_MS), encode(body)];
    return request && json !== undefined ? ask({ ...request, json, signal }) : 'unreachable';
  }

  /** Queues a POST and returns at once. */
  fire(path: string, body: object): void {
    const json = encode(body);
    if (json === undefined) this.#queue.drop('undelivered');
    else this.#queue.add({ path, json });
  }

  /** Waits for what `fire` has queued, 5 seconds at most by default. */
  flush(timeoutMs?: number): Promise<Delivery> {
    return this.#queue.flush(timeoutMs);
  }

  #request(path: string, timeoutMs: number): Exchange | undefined {
    const url = `${this.#baseUrl}/${path.replace(/^\//, '')}`;
    if (isAllowedUrl(url)) return { url, key: this.#key, timeoutMs };
    warnOnce('The cloud base URL must be https, or http on loopback, with no credentials. Nothing is sent to it.');
    return undefined;
  }
}
