import type { ServerResponse } from 'node:http';
import { exactJson } from '@phpclaw/core';
import { inOwnWords } from './own-words.js';

/** Every code that the gateway itself answers with, and those of the guards that HTTP has a status for. */
export const STATUSES = {
  bad_request: 400,
  caller_needed: 400,
  invalid_ticket: 400,
  token_needed: 401,
  web_page: 403,
  unknown_tenant: 403,
  not_found: 404,
  method_not_allowed: 405,
  body_too_large: 413,
  unsupported_encoding: 415,
  upgrade_refused: 426,
  rate_limited: 429,
  internal_error: 500,
  unresumable_exchange: 500,
  provider_error: 502,
  upstream_unreachable: 502,
  upstream_redirected: 502,
  overloaded: 503,
  shutting_down: 503,
  store_unavailable: 503,
  rate_limit_unavailable: 503,
  guard_timeout: 503,
  guard_overloaded: 503,
  guard_unavailable: 503,
  cloud_unavailable: 503,
  cloud_unverified: 503,
  upstream_timeout: 504,
} as const;

type Code = keyof typeof STATUSES;

export const isKnownCode = (code: unknown): code is Code => typeof code === 'string' && Object.hasOwn(STATUSES, code);

/** Its message holds nothing that the client sent, apart from the names of fields and headers. */
export class GatewayError extends Error {
  override name = 'GatewayError';

  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}

/** The class and the code of an error. Its message could quote a text or an address with a password. */
export function nameOf(error: unknown): string {
  const { name, code } = Object(error) as { name?: unknown; code?: unknown };
  return [code, name].find((word): word is string => typeof word === 'string' && /^\w{1,60}$/.test(word)) ?? 'unknown';
}

export function asGatewayError(error: unknown): GatewayError {
  if (error instanceof GatewayError) return error;
  const { code, message } = Object(error) as { code?: unknown; message: string };
  if (isKnownCode(code)) return new GatewayError(code, inOwnWords(message));
  return new GatewayError('internal_error', `The gateway or a guard failed (${nameOf(error)}).`);
}

/** The clients of OpenAI, Anthropic and Google all read this shape. */
export function errorBody({ code, message }: GatewayError): object {
  const type = STATUSES[code] < 500 ? 'invalid_request_error' : 'api_error';
  return { type: 'error', error: { type, message, code, param: null } };
}

/** Whether a later attempt may fare better, in the headers that the vendors' clients obey. */
export function retryHeaders(status: number): Record<string, string> {
  if (status === 503) return { 'x-should-retry': 'true', 'retry-after': '1' };
  return { 'x-should-retry': String(status > 500) };
}

export function sendJson(response: ServerResponse, status: number, value: unknown, headers: object = {}): void {
  const body = exactJson.stringify(value);
  response.writeHead(status, {
    ...headers,
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(body),
  });
  response.end(body);
}

export function sendError(response: ServerResponse, error: GatewayError): void {
  const status = STATUSES[error.code];
  sendJson(response, status, errorBody(error), retryHeaders(status));
}
