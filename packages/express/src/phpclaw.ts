import { BodyGuard, type BodyVerdict, type HttpOptions } from '@phpclaw/core';
import type { NextFunction, Request, RequestHandler, Response } from 'express';

export type PhpclawOptions = HttpOptions<Request, [request: Request, response: Response, next: NextFunction]>;

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Express is extended through this namespace
  namespace Express {
    interface Request {
      /** Set on routes behind `phpclaw()`. */
      phpclaw: BodyVerdict;
    }
  }
}

/**
 * Guards the message or chat in a request's body. It goes after the body parser.
 * @example app.post('/chat', express.json(), phpclaw({ guards }), handler)
 */
export function phpclaw(options: PhpclawOptions = {}): RequestHandler {
  const guard = new BodyGuard<Request>(options);
  async function handle(request: Request, response: Response, next: NextFunction): Promise<void> {
    const { method, headers } = request;
    const hasBody = 'transfer-encoding' in headers || Number(headers['content-length']) > 0;
    const isUnread = hasBody && !request.readableEnded;
    const outcome = await guard.check(request, { method, body: request.body, address: request.ip, isUnread });
    if (outcome && 'problem' in outcome) {
      const { problem, blocked } = outcome;
      if (blocked && options.onBlock) await options.onBlock(blocked, request, response, next);
      else response.status(problem.status).set(problem.headers).end(problem.body);
      return;
    }
    if (outcome) Object.assign(request, { body: outcome.body, phpclaw: outcome.verdict });
    next();
  }
  // Express takes a falsy error, or the string "route", as leave to go on.
  return (request, response, next) =>
    void handle(request, response, next).catch((cause: unknown) =>
      next(cause instanceof Error ? cause : new Error('A guard failed.', { cause })),
    );
}
