import type { Delivery } from '@phpclaw/core';
import { CloudHttp, type CloudHttpOptions } from './cloud-http.js';
import { CloudManifest, isManifest } from './cloud-manifest.js';
import { Corrections } from './corrections.js';
import { readCache, writeCache } from './manifest-cache.js';
import { Outage } from './outage.js';
import { later } from './platform.js';
import { CloudWire } from './wire.js';

const FRESH_MS = 3_600_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 300_000;
const CLOCK_SKEW_MS = 5000;
const MAX_WAITING_EVENTS = 1000;

type Post = (manifest: CloudManifest) => void;

const accounts = new Map<string, Account>();

/** What all users of one key at one URL share: the client with its queue, and a manifest that keeps itself fresh. */
export class Account {
  readonly http: CloudHttp;
  manifest: CloudManifest | undefined;
  /** Called after each new manifest. */
  onChange: (() => void) | undefined;
  /** Names and signs the cached manifest. */
  readonly #identity: string;
  readonly #outage = new Outage();
  readonly #waiting: Post[] = [];
  readonly #corrections = new Map<string, Corrections>();
  #loading: Promise<void> | undefined;
  #timer: ReturnType<typeof later> | undefined;
  #dueAt = Infinity;
  #retryMs = FIRST_RETRY_MS;

  static for(options: CloudHttpOptions): Account {
    const id = JSON.stringify([options.baseUrl, options.key]);
    if (!accounts.has(id)) accounts.set(id, new Account(options));
    return accounts.get(id)!;
  }

  static all(): Account[] {
    return [...accounts.values()];
  }

  private constructor(options: CloudHttpOptions) {
    this.http = new CloudHttp(options);
    const { key, baseUrl = CloudHttp.DEFAULT_BASE_URL } = options;
    // One key may serve staging and production. At the default URL, the cache is the PHP original's.
    this.#identity = baseUrl === CloudHttp.DEFAULT_BASE_URL ? key : `${key} ${baseUrl}`;
  }

  /** Only the first load is waited for. */
  ready(): Promise<void> {
    // Serverless platforms drop timers between requests.
    if (Date.now() >= this.#dueAt) void this.#refresh();
    return (this.#loading ??= this.#load());
  }

  correctionsSignedWith(secret: string): Corrections {
    if (!this.#corrections.has(secret))
      this.#corrections.set(secret, new Corrections(this.http, `${this.#identity} corrections`, secret));
    return this.#corrections.get(secret)!;
  }

  /** Posts an event now, or once the first manifest has said whether and how. */
  withManifest(post: Post): void {
    if (this.manifest) post(this.manifest);
    else if (this.#waiting.length < MAX_WAITING_EVENTS) this.#waiting.push(post);
    else this.http.countOverflow();
  }

  async flush(timeoutMs?: number): Promise<Delivery> {
    const delivery = await this.http.flush(timeoutMs);
    return { ...delivery, pending: delivery.pending + this.#waiting.length };
  }

  #adopt(manifest: CloudManifest): void {
    this.manifest = manifest;
    for (const post of this.#waiting.splice(0)) post(manifest);
  }

  async #load(): Promise<void> {
    const found = await readCache(this.#identity);
    const cached = isManifest(found?.json) ? found : undefined;
    if (cached) this.#adopt(new CloudManifest(cached.json));
    if (cached && cached.ageMs > -CLOCK_SKEW_MS && cached.ageMs <= FRESH_MS) this.#refreshIn(FRESH_MS - cached.ageMs);
    else await this.#refresh();
  }

  async #refresh(): Promise<void> {
    clearTimeout(this.#timer);
    this.#dueAt = Infinity;
    const json = await this.http.get(CloudWire.paths.manifest);
    if (!isManifest(json)) {
      if (!this.manifest)
        this.#outage.begin(
          'The cloud manifest could not be fetched, so nothing is forwarded or scanned until a retry succeeds. Check the key and the URL.',
        );
      this.#refreshIn(this.#retryMs);
      this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
      return;
    }
    const manifest = new CloudManifest(json);
    if (this.manifest?.extensions.some((name) => !manifest.extensions.includes(name)))
      console.warn(
        'phpclaw: The cloud manifest offers fewer extensions than before. Check that the receiver is yours.',
      );
    this.#adopt(manifest);
    this.#retryMs = FIRST_RETRY_MS;
    this.#refreshIn(FRESH_MS);
    this.onChange?.();
    await writeCache(this.#identity, json);
  }

  #refreshIn(delayMs: number): void {
    this.#dueAt = Date.now() + delayMs;
    this.#timer = later(() => void this.#refresh(), delayMs);
  }
}
