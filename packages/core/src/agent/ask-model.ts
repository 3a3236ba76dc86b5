import type { Checked } from '../engine/reply-stream.js';
import { abortable } from '../support/abortable.js';
import { generate, openStream, readStream } from './call-model.js';
import { ProviderException } from './errors.js';
import type { CallOptions, LanguageModel, PromptMessage, Reply } from './language-model.js';
import { withRetries } from './retry.js';
import { millisecondsSince, type Run } from './run.js';
import type { TokenListener } from './settings.js';

export type Tokens = {
  input_tokens: number;
  output_tokens: number;
  cache_read_tokens: number;
  cache_write_tokens: number;
};

/** `streamed` is the reply's text after the `output` stage, when it was streamed. */
export type Answer = { content: Reply['content']; tokens: Tokens; finishReason: string; streamed?: Checked };

export const nameOf = (model: LanguageModel): { provider: string; model: string } => ({
  provider: model.provider,
  model: model.modelId,
});

async function streamToUser(
  run: Run,
  model: LanguageModel,
  options: CallOptions,
  onToken: TokenListener,
): Promise<Reply & { streamed: Checked }> {
  const checking = run.exchange.replyStream();
  async function pass({ masked, text }: Checked): Promise<void> {
    if (masked) run.emitStep('provider.token', { token: masked, ...nameOf(model) });
    if (text) await abortable(onToken(text), options.abortSignal);
  }
  const parts = await withRetries(run, nameOf(model), () => openStream(model, options));
  const reply = await readStream(model, parts, options, async (text) => pass(await checking.push(text)));
  await pass(await checking.end());
  return { ...reply, streamed: checking.whole };
}

/** One request to the model, with its `provider.*` events. */
export async function askModel(run: Run, model: LanguageModel, messages: readonly PromptMessage[]): Promise<Answer> {
  const { systemPrompt, tools, maxTokens } = run.settings;
  const { onToken, signal } = run.request;
  const offered = tools.map(({ tool: { name, description }, jsonSchema }) => ({
    type: 'function' as const,
    name,
    description,
    inputSchema: jsonSchema,
  }));
  const options: CallOptions = {
    prompt: systemPrompt ? [{ role: 'system', content: systemPrompt }, ...messages] : [...messages],
    tools: offered.length > 0 ? offered : undefined,
    maxOutputTokens: maxTokens,
    abortSignal: signal,
  };

  const name = nameOf(model);
  run.emitStep('provider.request', { ...name, history_len: messages.length, tool_count: tools.length });
  const startedAt = performance.now();
  const replying = onToken
    ? streamToUser(run, model, options, onToken)
    : withRetries(run, name, () => generate(model, options));
  const { content, usage, finishReason, streamed }: Reply & { streamed?: Checked } = await replying.catch(
    (error: unknown) => {
      if (error instanceof ProviderException)
        run.emitStep('provider.error', { ...name, error: error.message, iteration: run.iteration });
      throw error;
    },
  );

  const cache = {
    cache_read_tokens: usage?.inputTokens?.cacheRead ?? 0,
    cache_write_tokens: usage?.inputTokens?.cacheWrite ?? 0,
  };
  const tokens = {
    input_tokens: usage?.inputTokens?.total ?? 0,
    output_tokens: usage?.outputTokens?.total ?? 0,
    ...cache,
  };
  const type = content.some((part) => part.type === 'tool-call') ? 'tool_use' : 'text';
  run.emitStep('provider.response', { ...name, type, ...tokens, duration_ms: millisecondsSince(startedAt) });
  if (cache.cache_read_tokens > 0) run.emitStep('provider.cache_hit', { ...name, ...cache });
  return { content, tokens, finishReason: finishReason?.unified ?? 'other', streamed };
}
