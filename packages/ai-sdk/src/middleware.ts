import { ModelAdapter, ownReplyTo, type CallContext, type ModelAdapterOptions, type OwnReply } from '@phpclaw/core';
import { guardStream } from './guard-stream.js';
import { guardTool, type Judge } from './guard-tools.js';
import { unmark } from './marks.js';
import {
  findSetting,
  partsOf,
  type ByProvider,
  type Ending,
  type Message,
  type MessagePart,
  type Part,
  type StreamPart,
} from './parts.js';
import { Reply } from './reply.js';
import { streamedResult, wholeResult } from './stand-in.js';

/** What is read of a call's options. */
type Call = {
  prompt: readonly { role: string }[];
  abortSignal?: AbortSignal;
  providerOptions?: Record<string, Record<string, unknown>>;
  tools?: readonly object[];
  responseFormat?: { type: string };
};

type Model = { provider: string; modelId: string };

export type PhpclawMiddlewareOptions = ModelAdapterOptions<[call: Call]>;

/** Generic, so that one type fits the middleware of AI SDK 6 and 7. */
type Middleware = {
  readonly specificationVersion: 'v3';
  transformParams<Params extends Call>(options: { params: Params; type?: string; model?: Model }): Promise<Params>;
  wrapGenerate<Result extends { content: object[] }>(options: {
    doGenerate: () => PromiseLike<Result>;
    params: Call;
  }): Promise<Result>;
  wrapStream<Result extends { stream: object }>(options: {
    doStream: () => PromiseLike<Result>;
    params: Call;
    model?: Model;
  }): Promise<Result>;
  /**
   * Gives the tools with the SDK's approval step: a guard's question becomes an approval request, and a call that was
   * approved in the history is judged before it runs. `context` is what the call has in `providerOptions.phpclaw`.
   */
  guardTools<Tools extends Record<string, object>>(tools: Tools, context?: CallContext): Tools;
};

const failedCallsIn = (parts: readonly MessagePart[]): string[] =>
  parts.flatMap((part) =>
    part.type === 'tool-result' && /^error-|-denied$/.test(part.output.type) ? part.toolCallId : [],
  );

function askableIn(tools: readonly { name?: string; providerOptions?: ByProvider }[]): Set<string | undefined> {
  return new Set(tools.filter(({ providerOptions }) => providerOptions?.phpclaw?.canAsk).map(({ name }) => name));
}

/** Plain words would not parse where the call asks for structured output. */
const replyIn = ({ responseFormat }: Call, error: unknown): OwnReply | undefined =>
  responseFormat?.type === 'json' ? undefined : ownReplyTo(error);

function replyOrThrow(call: Call, error: unknown): OwnReply {
  const own = replyIn(call, error);
  if (!own) throw error;
  return own;
}

async function endingOnError<Result>(reply: Reply, work: () => PromiseLike<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    reply.fail(error);
    throw error;
  }
}

async function checkWhole<Result extends { content: object[] }>(reply: Reply, result: Result): Promise<Result> {
  const parts: Part[] = [];
  for (const part of result.content) parts.push(await reply.check(part as Part));
  // AI SDK 7 reads structured output from this copy of the text.
  const { structuredOutputText: copy } = result as { structuredOutputText?: string };
  const [checked] = copy === undefined ? [] : await reply.step.check([{ role: 'assistant', content: copy }]);
  const content = await reply.finish(parts, result as Ending);
  return { ...result, content, ...(checked && { structuredOutputText: checked.content }) };
}

/**
 * Guards a model's prompt, tool calls and reply. The context of a call goes in `providerOptions.phpclaw`.
 * @example wrapLanguageModel({ model: openai('gpt-5'), middleware: phpclawMiddleware({ guards }) })
 */
export function phpclawMiddleware(options: PhpclawMiddlewareOptions = {}): Middleware {
  const adapter = new ModelAdapter('phpclawMiddleware()', options);
  // The SDK hands the transformed options on, so they lead from one hook to the next.
  const replies = new WeakMap<Call, Reply | OwnReply>();

  return {
    specificationVersion: 'v3',

    async transformParams({ params, type, model }) {
      const { phpclaw: context, ...providerOptions } = params.providerOptions ?? {};
      const { tools = [], abortSignal: signal } = params;
      const messages = unmark(params.prompt as Message[]);
      const step = await adapter
        .open(
          {
            ...{ messages, context, signal },
            provider: model?.provider ?? '',
            model: model?.modelId ?? '',
            toolCount: tools.length,
            streaming: type === 'stream',
            failedCallIds: failedCallsIn(messages.slice(-1).flatMap(partsOf<MessagePart>)),
            previousResponseId: findSetting(providerOptions, 'previousResponseId', 'previousInteractionId'),
            conversationId: findSetting(providerOptions, 'conversation'),
          },
          params,
        )
        .catch((error: unknown) => replyOrThrow(params, error));
      const isBlocked = 'blocked' in step;
      const cleaned = { ...params, providerOptions, prompt: isBlocked ? [] : step.messages };
      replies.set(cleaned, isBlocked ? step : new Reply(step, askableIn(tools)));
      return cleaned;
    },

    async wrapGenerate({ doGenerate, params }) {
      const reply = replies.get(params)!;
      if (!(reply instanceof Reply)) return wholeResult(reply) as never;
      return endingOnError(reply, async () => checkWhole(reply, await doGenerate())).catch(
        (error: unknown) => wholeResult(replyOrThrow(params, error)) as never,
      );
    },

    async wrapStream({ doStream, params, model }) {
      const reply = replies.get(params)!;
      if (!(reply instanceof Reply)) return streamedResult(reply) as never;
      const result = await endingOnError(reply, doStream);
      const about = {
        provider: model?.provider ?? '',
        signal: params.abortSignal,
        replyTo: (error: unknown) => replyIn(params, error),
      };
      return { ...result, stream: guardStream(result.stream as ReadableStream<StreamPart>, reply, about) };
    },

    guardTools(tools, context = {}) {
      const judge: Judge = (name, args, { toolCallId: id, messages, abortSignal }) => {
        const history = { messages, signal: abortSignal, context: { ...context, approve: () => true } };
        const call = { prompt: messages, abortSignal, providerOptions: { phpclaw: context } };
        return adapter.judge({ id, name, args }, history, call);
      };
      const guarded = Object.entries(tools).map(([name, tool]) => [name, guardTool(name, tool, judge)]);
      return Object.fromEntries(guarded) as typeof tools;
    },
  };
}
