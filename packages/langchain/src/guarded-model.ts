import type { CallbackManagerForLLMRun } from '@langchain/core/callbacks/manager';
import { BaseChatModel, type BindToolsInput } from '@langchain/core/language_models/chat_models';
import { AIMessageChunk, type AIMessage, type BaseMessage } from '@langchain/core/messages';
import { ChatGenerationChunk, type ChatResult } from '@langchain/core/outputs';
import type { Runnable } from '@langchain/core/runnables';
import type { GuardChain, ScanContext, Stage, Vault } from '@phpclaw/core';
import { withFields } from './messages.js';

export type Model = Runnable<BaseMessage[], AIMessageChunk> & {
  bindTools?(tools: BindToolsInput[], options?: object): Model;
};
type Step = { guards: GuardChain; context: ScanContext & { vault: Vault } };

/**
 * Stands in for the agent's model during one call. LangChain streams a model's tokens through callbacks, past any
 * middleware, so the real model runs without them and this one emits the checked text.
 */
export class GuardedModel extends BaseChatModel {
  readonly #model: Model;
  readonly #step: Step;

  constructor(model: Model, step: Step) {
    super({});
    this.#model = model;
    this.#step = step;
  }

  override _llmType(): string {
    return 'phpclaw';
  }

  override bindTools(tools: BindToolsInput[], options?: object): GuardedModel {
    if (!this.#model.bindTools && tools.length > 0) throw new TypeError("The agent's model cannot bind tools.");
    return new GuardedModel(this.#model.bindTools?.(tools, options) ?? this.#model, this.#step);
  }

  override async _generate(
    messages: BaseMessage[],
    options: this['ParsedCallOptions'],
    run?: CallbackManagerForLLMRun,
  ): Promise<ChatResult> {
    const unheard = { ...options, callbacks: [] };
    const isWatched = run?.handlers.some((handler) => 'lc_prefer_streaming' in handler && handler.lc_prefer_streaming);
    const reply =
      run && isWatched
        ? await this.#stream(await this.#model.stream(messages, unheard), run)
        : await this.#model.invoke(messages, unheard);
    const message = await this.#check(reply);
    return { generations: [{ text: message.text, message }] };
  }

  async #stream(chunks: AsyncIterable<AIMessageChunk>, run: CallbackManagerForLLMRun): Promise<AIMessageChunk> {
    let whole: AIMessageChunk | undefined;
    async function* texts(): AsyncGenerator<string> {
      for await (const chunk of chunks) {
        whole = whole?.concat(chunk) ?? chunk;
        yield chunk.text;
      }
    }
    const { guards, context } = this.#step;
    // The whole reply is inspected afterwards, and fires the events.
    const filter = guards.filter({
      ...context,
      emit: (event, data) => event === 'guard.blocked' && context.emit?.(event, data),
    });
    for await (const text of ReadableStream.from(texts()).pipeThrough(filter)) {
      const chunk = new ChatGenerationChunk({ text, message: new AIMessageChunk({ content: text, id: whole?.id }) });
      await run.handleLLMNewToken(text, undefined, undefined, undefined, undefined, { chunk });
    }
    return whole ?? new AIMessageChunk('');
  }

  async #inspect<Value>(value: Value, stage: Stage, toolName?: string): Promise<Value> {
    const verdict = await this.#step.guards.inspectValue(value, { ...this.#step.context, stage, toolName });
    if (!verdict.allowed) throw verdict.error;
    return verdict.value;
  }

  async #check(reply: AIMessageChunk): Promise<AIMessage> {
    const { vault } = this.#step.context;
    const content = vault.restore(await this.#inspect(reply.content, 'output'));
    const tool_calls = [];
    for (const call of reply.tool_calls ?? []) {
      tool_calls.push({ ...call, args: await this.#inspect(vault.restore(call.args), 'tool_arguments', call.name) });
    }
    return withFields(reply, { content, tool_calls });
  }
}
