import { BodyGuard, type BodyVerdict, type HttpOptions } from '@phpclaw/core';
import type { FastifyPluginCallback, FastifyReply, FastifyRequest } from 'fastify';

export type PhpclawOptions = HttpOptions<FastifyRequest, [request: FastifyRequest, reply: FastifyReply]>;

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on routes behind `phpclaw()`. */
    phpclaw: BodyVerdict;
  }
}

/**
 * A plugin that guards the message or chat in the body, on every route of the scope that registers it.
 * @example await app.register(phpclaw({ guards }))
 */
export function phpclaw(options: PhpclawOptions = {}): FastifyPluginCallback {
  if (options && 'addHook' in options)
    throw new TypeError('Call phpclaw() to make the plugin: app.register(phpclaw(options)).');
  const guard = new BodyGuard<FastifyRequest>(options);

  /** Says whether the handler may run. */
  async function admit(request: FastifyRequest, reply: FastifyReply): Promise<boolean> {
    const outcome = request.is404
      ? undefined
      : await guard.check(request, { method: request.method, body: request.body, address: request.ip });
    if (outcome && 'problem' in outcome) {
      const { problem, blocked } = outcome;
      if (blocked && options.onBlock) await options.onBlock(blocked, request, reply);
      else reply.code(problem.status).headers(problem.headers).send(problem.body);
      return false;
    }
    if (outcome) Object.assign(request, { body: outcome.body, phpclaw: outcome.verdict });
    return true;
  }

  const plugin: FastifyPluginCallback = (app, _options, registered) => {
    if (!app.hasRequestDecorator('phpclaw')) app.decorateRequest('phpclaw');
    // With a callback, the handler cannot run while a refusal is still being sent.
    app.addHook('preHandler', (request, reply, done) => {
      admit(request, reply).then(
        (admitted) => admitted && done(),
        (cause: unknown) => done(cause instanceof Error ? cause : new Error('A guard failed.', { cause })),
      );
    });
    registered();
  };
  // Otherwise Fastify gives the plugin a scope of its own, and the hook would guard nothing.
  return Object.assign(plugin, { [Symbol.for('skip-override')]: true });
}
