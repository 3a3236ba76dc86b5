import type { CallbackManagerForLLMRun } from '@langchain/core/callbacks/manager';
import { BaseChatModel, type BindToolsInput } from '@langchain/core/language_models/chat_models';
import { AIMessageChunk, type AIMessage, type BaseMessage, type ToolCall } from '@langchain/core/messages';
import type { ChatResult } from '@langchain/core/outputs';
import type { Runnable } from '@langchain/core/runnables';
import { ProviderException, type ModelStep } from '@phpclaw/core';
import { noteDecisions } from './decisions.js';
import { isCutOff, wasCutShort, withCalls } from './messages.js';
import { standIn } from './stand-in.js';
import { Viewer } from './viewer.js';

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
  /** Whether the agent must end with structured output, which plain words for a block are not. */
  isStructured: boolean;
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
    const isWatched = run?.handlers.some((handler) => 'lc_prefer_streaming' in handler && handler.lc_prefer_streaming);
    const viewer = run && isWatched ? new Viewer(run) : undefined;
    const message = await this.#ask(messages, { ...options, callbacks: [] }, viewer).catch(async (error: unknown) => {
      if (this.#setting.isStructured) throw error;
      const shown = viewer?.shown ?? '';
      const own = standIn(error, shown);
      this.#setting.step.fail(error);
      await viewer?.show(own.text.slice(shown.length));
      own.id = viewer?.messageId;
      return own;
    });
    return { generations: [{ text: message.text, message }] };
  }

  async #ask(messages: BaseMessage[], options: object, viewer: Viewer | undefined): Promise<AIMessage> {
    const { provider, streams } = this.#setting;
    const reply = viewer
      ? await this.#stream(await this.#model.stream(messages, options), viewer)
      : await this.#model.invoke(messages, options);
    if ((viewer ?? streams) && isCutOff(reply))
      throw new ProviderException(provider, 'the stream ended before the reply did.');
    return this.#check(reply);
  }

  async #stream(chunks: AsyncIterable<AIMessageChunk>, viewer: Viewer): Promise<AIMessageChunk> {
    let whole: AIMessageChunk | undefined;
    const draft = this.#setting.step.stream({ draft: true });
    for await (const chunk of chunks) {
      whole = whole?.concat(chunk) ?? chunk;
      viewer.messageId = whole.id;
      await viewer.show(await draft.push(chunk.text));
    }
    await viewer.show(await draft.end());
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
