import { GuardSource, Vault, type AdapterOptions, type ScanContext } from '@phpclaw/core';
import { createMiddleware, type AgentMiddleware } from 'langchain';
import { GuardedModel, type Model } from './guarded-model.js';
import { cleanMessages } from './messages.js';

/** What is read of LangChain's runtime. */
type Runtime = { configurable?: Record<string, unknown>; signal?: AbortSignal };

export type PhpclawMiddlewareOptions = AdapterOptions<[runtime: Runtime]>;

/**
 * Guards an agent's messages, tool results, tool calls and replies. The caller goes in `configurable.callerId`.
 * @example createAgent({ model, tools, middleware: [phpclawMiddleware({ guards })] })
 */
export function phpclawMiddleware(options: PhpclawMiddlewareOptions = {}): AgentMiddleware {
  const source = new GuardSource('phpclawMiddleware()', options);
  const contextOf = ({ configurable, signal }: Runtime): ScanContext => ({
    callerId: configurable?.callerId as string | undefined,
    signal,
    emit: source.emit,
  });

  return createMiddleware({
    name: 'phpclaw',

    // Once for each invocation, which is what a rate limit counts. An error here reaches the caller unwrapped.
    async beforeAgent({ messages }, runtime) {
      const newest = messages.filter(({ type }) => type === 'human').slice(-1);
      await cleanMessages(await source.chainFor(runtime), newest, contextOf(runtime));
      return undefined;
    },

    async wrapModelCall(request, handler) {
      const guards = await source.chainFor(request.runtime);
      const context = { ...contextOf(request.runtime), vault: new Vault(), followUp: true };
      const messages = await cleanMessages(guards, request.messages, context);
      return handler({ ...request, messages, model: new GuardedModel(request.model as Model, { guards, context }) });
    },
  });
}
