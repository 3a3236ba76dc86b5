import { GuardException } from '@phpclaw/core';
import type { Json } from '../api.js';

const GOOGLES_PATH = /(?::|%3a)(?:\w*(?:content|contents|tokens)|predict\w*)$|\/cachedcontents(?:\/[^/]+)?$/i;

export const isGooglesPath = (path: string): boolean => GOOGLES_PATH.test(path);

/** Google's clients know an error, as a body or in a stream, by its numeric `code`. Ours goes into `details`. */
export function googleError(error: unknown): Json {
  const { message = String(error), code: reason = 'internal' } = Object(error) as { message?: string; code?: unknown };
  const isBlock = error instanceof GuardException;
  const metadata = { guard: isBlock ? error.guardKey : undefined };
  const details = [{ '@type': 'type.googleapis.com/google.rpc.ErrorInfo', reason, domain: 'phpclaw', metadata }];
  return { error: { code: isBlock ? 400 : 500, message, status: isBlock ? 'INVALID_ARGUMENT' : 'INTERNAL', details } };
}
