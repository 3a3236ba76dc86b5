import { BodyGuard, exactJson, type BodyVerdict, type HttpOptions } from '@phpclaw/core';
import type { Context, MiddlewareHandler } from 'hono';
import { clientAddress } from './client-address.js';

export type PhpclawOptions = HttpOptions<Context, [context: Context], Response | Promise<Response>>;

declare module 'hono' {
  interface ContextVariableMap {
    /** Set on routes behind `phpclaw()`. */
    phpclaw: BodyVerdict;
  }
}

async function readJson(context: Context): Promise<unknown> {
  try {
    return exactJson.parse(await context.req.text());
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Every way of reading the body must give the cleaned one. */
function replaceBody({ req }: Context, body: unknown): void {
  const headers = new Headers(req.raw.headers);
  headers.delete('Content-Length');
  headers.set('Content-Type', 'application/json');
  req.raw = new Request(req.url, {
    method: req.method,
    headers,
    body: exactJson.stringify(body),
    signal: req.raw.signal,
  });
  req.bodyCache = {};
}

/**
 * Guards the message or chat in a request's JSON body. It goes before any validator.
 * @example app.post('/chat', phpclaw({ guards }), handler)
 */
export function phpclaw(options: PhpclawOptions = {}): MiddlewareHandler {
  const guard = new BodyGuard<Context>(options);
  return async (context: Context, next) => {
    const outcome = await guard.check(context, {
      method: context.req.method,
      body: await readJson(context),
      address: clientAddress(context),
    });
    if (outcome && 'problem' in outcome) {
      const { problem, blocked } = outcome;
      return blocked && options.onBlock
        ? options.onBlock(blocked, context)
        : context.body(problem.body, problem.status as 400, problem.headers);
    }
    if (outcome) {
      replaceBody(context, outcome.body);
      context.set('phpclaw', outcome.verdict);
    }
    return next();
  };
}
