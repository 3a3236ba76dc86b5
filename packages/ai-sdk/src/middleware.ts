import { checkOptions, GuardSource, Vault, type AdapterOptions } from '@phpclaw/core';
import { guardStream } from './guard-stream.js';
import { Step, type Part } from './step.js';

/** What is read of a call's options. */
type Call = {
  prompt: readonly { role: string }[];
  abortSignal?: AbortSignal;
  providerOptions?: Record<string, Record<string, unknown>>;
};

export type PhpclawMiddlewareOptions = AdapterOptions<[call: Call]>;

/** Generic, so that one type fits the middleware of AI SDK 6 and 7. */
type Middleware = {
  readonly specificationVersion: 'v3';
  transformParams<Params extends Call>(options: { params: Params }): Promise<Params>;
  wrapGenerate<Result extends { content: object[] }>(options: {
    doGenerate: () => PromiseLike<Result>;
    params: Call;
  }): Promise<Result>;
  wrapStream<Result extends { stream: object }>(options: {
    doStream: () => PromiseLike<Result>;
    params: Call;
  }): Promise<Result>;
};

/**
 * Guards a model's prompt, tool calls and reply. The context of a call goes in `providerOptions.phpclaw`.
 * @example wrapLanguageModel({ model: openai('gpt-5'), middleware: phpclawMiddleware({ guards }) })
 */
export function phpclawMiddleware(options: PhpclawMiddlewareOptions = {}): Middleware {
  const source = new GuardSource('phpclawMiddleware()', options);
  // The SDK hands the transformed options on, so they lead from one hook to the next and take the vault with them.
  const steps = new WeakMap<Call, Step>();

  return {
    specificationVersion: 'v3',

    async transformParams({ params }) {
      const { phpclaw: given = {}, ...providerOptions } = params.providerOptions ?? {};
      checkOptions('providerOptions.phpclaw', { callerId: given.callerId }, { callerId: 'a string' });
      const guards = await source.chainFor(params);
      const context = { vault: new Vault(), ...given, signal: params.abortSignal, emit: source.emit };
      const verdict = await guards.inspectMessages(params.prompt, {
        followUp: params.prompt.at(-1)?.role === 'tool',
        ...context,
      });
      if (!verdict.allowed) throw verdict.error;
      const cleaned = { ...params, providerOptions, prompt: verdict.messages };
      steps.set(cleaned, new Step(guards, context));
      return cleaned;
    },

    async wrapGenerate({ doGenerate, params }) {
      const result = await doGenerate();
      const content: Part[] = [];
      for (const part of result.content) content.push(await steps.get(params)!.pass(part as Part));
      return { ...result, content };
    },

    async wrapStream({ doStream, params }) {
      const result = await doStream();
      return {
        ...result,
        stream: (result.stream as ReadableStream<Part>).pipeThrough(guardStream(steps.get(params)!)),
      };
    },
  };
}
