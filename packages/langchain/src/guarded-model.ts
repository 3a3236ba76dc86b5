import type { CallbackManagerForLLMRun } from '@langchain/core/callbacks/manager';
import { BaseChatModel, type BindToolsInput } from '@langchain/core/language_models/chat_models';
import { AIMessageChunk, type AIMessage, type BaseMessage, type ToolCall } from '@langchain/core/messages';
import { ChatGenerationChunk, type ChatResult } from '@langchain/core/outputs';
import type { Runnable } from '@langchain/core/runnables';
import { ProviderException, type ModelStep } from '@phpclaw/core';
import { noteDecisions } from './decisions.js';
import { isCutOff, wasCutShort, withCalls } from './messages.js';

export type Model = Runnable<BaseMessage[], AIMessageChunk> & {
  bindTools?(tools: BindToolsInput[], options?: object): Model;
};

type Setting = {
  step: ModelStep<BaseMessage>;
  provider: string;
  /** The real model's, which decides how the agent asks for structured output. */
  profile: BaseChatModel['profile'];
  /** Whether the real model streams even when it is invoked. */
  streams: boolean;
  tools: readonly unknown[];
  canAsk: boolean;
};

const nameOf = (tool: unknown): unknown => (tool as { function?: { name?: string } }).function?.name;

/**
 * Stands in for the agent's model during one call. LangChain streams a model's tokens through callbacks, past any
 * middleware, so the real model runs without them and this one emits the checked text.
 */
export class GuardedModel extends BaseChatModel {
  readonly #model: Model;
  readonly #setting: Setting;
  readonly #answerTools: readonly unknown[];

  /** `answerTools` names the tools that the agent adds for structured output. A call of one is a reply. */
  constructor(model: Model, setting: Setting, answerTools: readonly unknown[] = []) {
    super({});
    [this.#model, this.#setting, this.#answerTools] = [model, setting, answerTools];
  }

  override _llmType(): string {
    return 'phpclaw';
  }

  override get profile(): BaseChatModel['profile'] {
    return this.#setting.profile;
  }

  override bindTools(tools: BindToolsInput[], options?: object): GuardedModel {
    if (!this.#model.bindTools && tools.length > 0) throw new TypeError("The agent's model cannot bind tools.");
    const added = tools.filter((tool) => !this.#setting.tools.includes(tool)).map(nameOf);
    return new GuardedModel(this.#model.bindTools?.(tools, options) ?? this.#model, this.#setting, added);
  }

  override async _generate(
    messages: BaseMessage[],
    options: this['ParsedCallOptions'],
    run?: CallbackManagerForLLMRun,
  ): Promise<ChatResult> {
    const { provider, streams } = this.#setting;
    const unheard = { ...options, callbacks: [] };
    const isWatched = run?.handlers.some((handler) => 'lc_prefer_streaming' in handler && handler.lc_prefer_streaming);
    const reply =
      run && isWatched
        ? await this.#stream(await this.#model.stream(messages, unheard), run)
        : await this.#model.invoke(messages, unheard);
    if ((isWatched || streams) && isCutOff(reply))
      throw new ProviderException(provider, 'the stream ended before the reply did.');
    const message = await this.#check(reply);
    return { generations: [{ text: message.text, message }] };
  }

  async #stream(chunks: AsyncIterable<AIMessageChunk>, run: CallbackManagerForLLMRun): Promise<AIMessageChunk> {
    let whole: AIMessageChunk | undefined;
    async function emit(text: string): Promise<void> {
      if (!text) return;
      const chunk = new ChatGenerationChunk({ text, message: new AIMessageChunk({ content: text, id: whole?.id }) });
      await run.handleLLMNewToken(text, undefined, undefined, undefined, undefined, { chunk });
    }
    const draft = this.#setting.step.stream({ draft: true });
    for await (const chunk of chunks) {
      whole = whole?.concat(chunk) ?? chunk;
      await emit(await draft.push(chunk.text));
    }
    await emit(await draft.end());
    return whole ?? new AIMessageChunk('');
  }

  async #check(written: AIMessageChunk): Promise<AIMessage> {
    const { step, canAsk } = this.#setting;
    if (written.text) await step.answer(written.text);
    const [reply] = (await step.check([withCalls(written, written.tool_calls ?? [])])) as [AIMessage];
    const answers: ToolCall[] = [];
    const calls: ToolCall[] = [];
    for (const call of reply.tool_calls ?? []) {
      if (this.#answerTools.includes(call.name)) answers.push({ ...call, args: await step.structure(call.args) });
      else calls.push(call);
    }

    const { usage_metadata: usage, response_metadata: metadata } = written;
    const { cache_read: cacheRead, cache_creation: cacheWrite } = usage?.input_token_details ?? {};
    const decisions = await step.finish({
      calls: calls.map(({ id, name, args }) => ({ id, name, args, canAsk })),
      isCutShort: wasCutShort(written),
      tokens: { input: usage?.input_tokens, output: usage?.output_tokens, cacheRead, cacheWrite },
      responseId: metadata.object === 'response' ? (metadata.id as string) : undefined,
    });
    const judged = decisions.map(({ args }, at) => ({ ...calls[at]!, args }));
    return withCalls(reply, [...judged, ...answers], await noteDecisions(judged, decisions));
  }
}
