import type { ModelStep } from '../adapter/model-step.js';
import { abortable } from '../support/abortable.js';
import { generate, openStream, readStream } from './call-model.js';
import type { CallOptions, LanguageModel, PromptMessage, Reply } from './language-model.js';
import { withRetries } from './retry.js';
import type { Send } from './settings.js';

/** `shown` is the reply's text, checked and restored, if it was streamed. */
export type Answer = Reply & { shown?: string };

function optionsFor({ settings, signal }: Send, messages: readonly PromptMessage[]): CallOptions {
  const { systemPrompt, tools, maxTokens } = settings;
  const offered = tools.map(({ tool: { name, description }, jsonSchema }) => ({
    type: 'function' as const,
    name,
    description,
    inputSchema: jsonSchema,
  }));
  return {
    prompt: systemPrompt ? [{ role: 'system', content: systemPrompt }, ...messages] : [...messages],
    tools: offered.length > 0 ? offered : undefined,
    maxOutputTokens: maxTokens,
    abortSignal: signal,
  };
}

/** Sends one step to the model. */
export async function askModel(send: Send, model: LanguageModel, step: ModelStep<PromptMessage>): Promise<Answer> {
  const { onToken, signal } = send;
  const options = optionsFor(send, step.messages);
  if (!onToken) return withRetries(send, () => generate(model, options));

  const stream = step.stream();
  let shown = '';
  async function show(text: string): Promise<void> {
    shown += text;
    if (text) await abortable(onToken!(text), signal);
  }
  const parts = await withRetries(send, () => openStream(model, options));
  const reply = await readStream(model, parts, options, async (text) => show(await stream.push(text)));
  await show(await stream.end());
  return { ...reply, shown };
}
