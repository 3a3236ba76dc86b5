import { GuardException, isUnjudged } from '@phpclaw/core';
import type { Json } from './api.js';

export const unguardable = (cause: string): GuardException =>
  new GuardException(`The request was not sent, because it cannot be guarded: ${cause}.`, {
    code: 'unguardable_request',
  });

/** For what the application may know to be harmless. */
export const unreadable = (cause: string): GuardException =>
  unguardable(`${cause}. To send it unguarded, list its endpoint in the option "pass"`);

/** Anthropic's client answers these `details` by sending the whole history in place of the thread's newest turn. */
export class UnknownThread extends GuardException {
  readonly details = { error_code: 'thread_not_found' };

  constructor() {
    super(
      'This request continues a thread that the provider stores, which cannot be guarded. Send the whole history.',
      {
        code: 'unknown_history',
      },
    );
  }
}

/** OpenAI's and Anthropic's clients read this shape, as a body and as an event. */
export function errorBody(error: unknown): Json {
  const { message = String(error), code = null } = Object(error) as { message?: string; code?: unknown };
  const about =
    error instanceof GuardException
      ? { type: 'invalid_request_error', guard: error.guardKey, reply: error.reply }
      : { type: 'api_error' };
  const details = error instanceof UnknownThread ? error.details : undefined;
  return { type: 'error', error: { ...about, message, code, param: null, details } };
}

/** The Responses API has the code and the message at the top. */
export function errorEvent(error: Error & { code: string }): Json {
  return { ...errorBody(error), code: error.code, message: error.message, param: null, sequence_number: 0 };
}

/** The clients take what `fetch` throws for a broken connection: they retry, and then report only that. */
export function errorResponse(error: unknown, bodyOf = errorBody): Response {
  const headers = new Headers({ 'x-should-retry': 'false' });
  const isBlock = error instanceof GuardException;
  if (isBlock && error.retryAfterSeconds !== undefined)
    headers.set('retry-after', String(Math.ceil(error.retryAfterSeconds)));
  const status = !isBlock ? 500 : isUnjudged(error) ? 503 : 400;
  return Response.json(bodyOf(error), { status, headers });
}
