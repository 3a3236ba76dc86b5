import type { Masker, ModelAdapter } from '@phpclaw/core';
import { isJson, type Json } from './api.js';
import { headersForNewBody, parseJson, writeJson } from './body.js';
import { unguardable } from './errors.js';
import { signsBody } from './signatures.js';

export type Target = string | URL | Request;

/** What a `guards` function is given. `body` is empty unless the request's is a JSON object. */
export type ModelCall = { url: string; body: Record<string, unknown>; context: NonNullable<RequestInit['phpclaw']> };

/** What all requests of one `guardedFetch` share. */
export type Setup = { adapter: ModelAdapter<[call: ModelCall]>; passFields: readonly string[] };

const isStream = (body: unknown): boolean => body instanceof ReadableStream || Symbol.asyncIterator in Object(body);

/** A request that the client wants to send. */
export class Outgoing {
  readonly url: URL;
  readonly method: string;
  /** Without empty segments. */
  readonly path: string;
  readonly headers: Headers;
  readonly signal: AbortSignal | undefined;
  readonly call: ModelCall;
  readonly #init: RequestInit;
  #body: RequestInit['body'];
  #masker: Promise<Masker> | undefined;

  constructor(
    readonly setup: Setup,
    input: Target,
    { phpclaw: context = {}, ...init }: RequestInit,
  ) {
    const request = typeof input === 'object' && 'url' in input ? input : undefined;
    this.call = { url: request?.url ?? (input as string | URL).toString(), body: {}, context };
    // In a browser the URL may be relative.
    this.url = new URL(this.call.url, 'http://localhost');
    this.method = (init.method ?? request?.method ?? 'GET').toUpperCase();
    this.path = `/${this.url.pathname.split('/').filter(Boolean).join('/')}`;
    this.headers = new Headers(init.headers ?? request?.headers);
    this.signal = init.signal ?? request?.signal;
    this.#init = init;
    this.#body = init.body ?? request?.body;
  }

  get hasBody(): boolean {
    return Boolean(this.#body);
  }

  masker(): Promise<Masker> {
    const { call, signal } = this;
    return (this.#masker ??= this.setup.adapter.masker({ context: call.context, signal }, call));
  }

  async blob(): Promise<Blob> {
    const blob = await new Response(this.#body).blob();
    // A stream can be read only once, so what was read is sent in its place.
    if (isStream(this.#body)) this.#init.body = this.#body = blob;
    return blob;
  }

  async json(): Promise<Json> {
    const body = parseJson(typeof this.#body === 'string' ? this.#body : await (await this.blob()).text());
    if (!isJson(body)) throw unguardable('its body is not a JSON object, or is compressed');
    return (this.call.body = body);
  }

  /** Gives `undefined` unless the body is a form. */
  async form(): Promise<FormData | undefined> {
    if (this.#body instanceof FormData) return this.#body;
    const implied = this.#body instanceof URLSearchParams ? 'application/x-www-form-urlencoded' : '';
    const type = this.headers.get('content-type') ?? implied;
    if (!/^(?:multipart\/form-data|application\/x-www-form-urlencoded)/i.test(type)) return undefined;
    return new Response(await this.blob(), { headers: { 'content-type': type } }).formData().catch(() => {
      throw unguardable('its form cannot be read');
    });
  }

  /** What to give to `fetch`, with the guarded body if there is one. */
  initWith(body?: Json | FormData): RequestInit {
    if (body === undefined) return this.#init;
    const written = body instanceof FormData ? body : writeJson(body);
    if (signsBody(this.headers)) {
      if (written === writeJson(this.call.body)) return this.#init;
      throw unguardable(
        'the guards changed its body, which breaks its signature. Use a bearer key, or sign in the option "fetch"',
      );
    }
    const headers = headersForNewBody(this.headers);
    // A form gets a new boundary.
    if (body instanceof FormData) headers.delete('content-type');
    return { ...this.#init, headers, body: written };
  }
}
