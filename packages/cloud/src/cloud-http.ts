import { checkOptions, ConfigError, type Delivery } from '@phpclaw/core';
import { inBatches, oneByOne } from './senders.js';
import { EventQueue } from './event-queue.js';
import { Outage } from './outage.js';
import { ask, isAllowedUrl, type HttpRequest, type Json, type Reply } from './transport.js';
import { warnOnce } from './warn-once.js';
import { CloudWire } from './wire.js';

const REPLY_TIMEOUT_MS = 4000;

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
  readonly #queue = new EventQueue(oneByOne((path, timeoutMs) => this.#request(path, timeoutMs)));
  readonly #batches = new EventQueue(inBatches((path, timeoutMs) => this.#request(path, timeoutMs)));
  #idPrefix: string | undefined;
  #eventCount = 0;
  /** @internal Shared by the scan guards of this key. */
  readonly scanOutage = new Outage();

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
    return understood(await this.ask(path, body));
  }

  /** @internal */
  async ask(path: string, body: object, extras?: Pick<HttpRequest, 'signal' | 'headers'>): Promise<Reply> {
    const [request, json] = [this.#request(path, REPLY_TIMEOUT_MS), encode(body)];
    return request && json !== undefined ? ask({ ...request, json, ...extras }) : 'unreachable';
  }

  /** Queues a POST and returns at once. */
  fire(path: string, body: object): void {
    const json = encode(body);
    if (json === undefined) this.#queue.drop('undelivered');
    else this.#queue.add({ path, json });
  }

  /** @internal Queues an event for a batch, under the id by which the receiver knows a repeat. */
  fireInBatch(body: object): void {
    this.#idPrefix ??= crypto.randomUUID();
    const json = encode({ ...body, event_id: `${this.#idPrefix}.${++this.#eventCount}` });
    if (json === undefined) this.#batches.drop('undelivered');
    else this.#batches.add({ path: CloudWire.paths.batch, json });
  }

  /** @internal For an event that found no room to wait in. */
  countOverflow(): void {
    this.#queue.drop('queueFull');
  }

  /** Waits for what `fire` has queued, 5 seconds at most by default. */
  async flush(timeoutMs?: number): Promise<Delivery> {
    const [single, batched] = await Promise.all([this.#queue.flush(timeoutMs), this.#batches.flush(timeoutMs)]);
    return {
      sent: single.sent + batched.sent,
      pending: single.pending + batched.pending,
      dropped: {
        queueFull: single.dropped.queueFull + batched.dropped.queueFull,
        undelivered: single.dropped.undelivered + batched.dropped.undelivered,
      },
    };
  }

  #request(path: string, timeoutMs: number): HttpRequest | undefined {
    const url = `${this.#baseUrl}/${path.replace(/^\//, '')}`;
    if (isAllowedUrl(url)) return { url, key: this.#key, timeoutMs };
    warnOnce('The cloud base URL must be https, or http on loopback, with no credentials. Nothing is sent to it.');
    return undefined;
  }
}
