import { AIMessage, ToolMessage, type BaseMessage } from '@langchain/core/messages';
import { ModelAdapter, type CallContext, type ModelAdapterOptions } from '@phpclaw/core';
import { createMiddleware, type AgentMiddleware } from 'langchain';
import { findDecision } from './decisions.js';
import { describeModel } from './describe-model.js';
import { GuardedModel, type Model } from './guarded-model.js';
import { askPerson, forTheModel, refusal } from './run-tool.js';
import { standIn } from './stand-in.js';

/** What is read of LangChain's runtime. */
type Runtime = { configurable?: Record<string, unknown>; signal?: AbortSignal };

export type PhpclawMiddlewareOptions = ModelAdapterOptions<[runtime: Runtime]>;

const contextOf = ({ configurable }: Runtime): CallContext => ({
  callerId: configurable?.callerId as string | undefined,
  ...(configurable?.phpclaw as CallContext | undefined),
});

// LangGraph can interrupt only if it has a checkpointer, which it names here.
const canInterrupt = ({ configurable }: Runtime): boolean => Boolean(configurable?.__pregel_checkpointer);

const newestOf = (messages: readonly BaseMessage[]): BaseMessage[] =>
  messages.filter(({ type }) => type === 'human').slice(-1);

const failedCallsIn = (messages: readonly BaseMessage[]): string[] =>
  messages.flatMap((message) =>
    ToolMessage.isInstance(message) && message.status === 'error' ? message.tool_call_id : [],
  );

/**
 * Guards an agent's messages, tool results, tool calls and replies. The context of a call goes in `configurable.phpclaw`.
 * @example createAgent({ model, tools, middleware: [phpclawMiddleware({ guards })] })
 */
export function phpclawMiddleware(options: PhpclawMiddlewareOptions = {}): AgentMiddleware {
  const adapter = new ModelAdapter('phpclawMiddleware()', options);
  // The user's message leads from one hook to the next, so that their events name one run.
  const screenings = new WeakMap<BaseMessage, Awaited<ReturnType<typeof adapter.screen>>>();

  return createMiddleware({
    name: 'phpclaw',

    // Once for each invocation, which is what a rate limit counts. An error here reaches the caller unwrapped.
    beforeAgent: {
      canJumpTo: ['end'],
      async hook({ messages }, runtime) {
        const newest = newestOf(messages);
        const history = { messages: newest, context: contextOf(runtime), signal: runtime.signal };
        try {
          const screening = await adapter.screen(history, runtime);
          if (newest[0]) screenings.set(newest[0], screening);
          return undefined;
        } catch (error) {
          return { messages: [standIn(error)], jumpTo: 'end' };
        }
      },
    },

    async wrapModelCall(request, handler) {
      const { messages, tools, runtime, state } = request;
      const { name, stored, profile, streams } = await describeModel(request.model as object, request.modelSettings);
      const screening = screenings.get(newestOf(state.messages)[0]!);
      const step = await adapter
        .open(
          {
            ...{ ...name, ...stored, messages, screening, signal: runtime.signal },
            context: { requestId: screening?.requestId, ...contextOf(runtime), followUp: true },
            system: request.systemMessage.text || undefined,
            toolCount: tools.length,
            failedCallIds: failedCallsIn(messages),
          },
          runtime,
        )
        .catch((error: unknown) => standIn(error));
      if (AIMessage.isInstance(step)) return step;
      const setting = {
        step,
        provider: name.provider,
        profile,
        streams,
        tools,
        canAsk: canInterrupt(runtime),
        isStructured: Boolean(request.responseFormat),
      };
      const model = new GuardedModel(request.model as Model, setting);
      try {
        return await handler({ ...request, messages: step.messages, model });
      } catch (error) {
        step.fail(error);
        throw error;
      }
    },

    async wrapToolCall(request, handler) {
      const { runtime, state } = request;
      let { toolCall } = request;
      let decided = await findDecision(toolCall, state.messages);
      if (!decided) {
        const history = { messages: state.messages, context: contextOf(runtime), signal: runtime.signal };
        const judged = await adapter.judge(toolCall, history, runtime);
        const isLeftToAsk = judged.decision === 'ask' && canInterrupt(runtime);
        if (judged.decision !== 'allow' && !isLeftToAsk) {
          if (adapter.rejectsRefusals) throw judged.error;
          return refusal(toolCall, `Blocked: ${judged.reason}`);
        }
        [decided, toolCall] = [judged, { ...toolCall, args: judged.args }];
      }
      if (decided.decision === 'deny') return refusal(toolCall, decided.reason);
      if (decided.decision === 'ask' && !askPerson(toolCall, decided.reason, runtime.interrupt!))
        return refusal(toolCall, `Blocked: A person declined this call. ${decided.reason}`);
      try {
        return await handler({ ...request, toolCall });
      } catch (error) {
        throw runtime.signal?.aborted ? error : forTheModel(error, toolCall);
      }
    },
  });
}
