import { ConfigError } from '../support/config-error.js';
import type { Admitted } from './admit.js';
import { nameOf } from './ask-model.js';
import { MaxIterationsException, messageOf } from './errors.js';
import { millisecondsSince, type Run } from './run.js';
import type { AgentResponse } from './settings.js';
import { toolLoop } from './tool-loop.js';

/** Takes an admitted message to its response. `cleaned` is the reply with its placeholders, as events carry it. */
export async function respond(
  run: Run,
  { message, prompt }: Admitted,
): Promise<{ response: AgentResponse; cleaned: string }> {
  const { model } = run.settings;
  if (!model)
    throw new ConfigError("This agent has no provider. Give it an AI SDK model: Claw.builder().provider(openai('…')).");
  const name = nameOf(model);
  const streaming = run.request.onToken !== undefined;

  run.emit('agent.before', { message });
  if (streaming) run.emit('stream.start', { message, ...name });
  const { reply, thinking, finishReason, tokens } = await toolLoop(run, model, message, prompt).catch(
    (error: unknown) => {
      if (streaming) run.emit('stream.abort', { ...name, error: messageOf(error) });
      if (!(error instanceof MaxIterationsException)) {
        run.emit('agent.error', {
          message,
          error: messageOf(error),
          class: error instanceof Error ? error.name : typeof error,
        });
      }
      throw error;
    },
  );

  const { input_tokens, output_tokens, ...cache } = tokens;
  const { iteration: iterations, toolsCalled } = run;
  const text = reply.masked;
  const duration_ms = millisecondsSince(run.startedAt);
  if (streaming) run.emit('stream.end', { message, ...name, duration_ms, chars: text.length });
  run.emit('agent.after', {
    message,
    text,
    ...name,
    iterations,
    duration_ms,
    tools_called: [...toolsCalled],
    ...cache,
  });
  const response: AgentResponse = {
    text: reply.text,
    ...name,
    iterations,
    inputTokens: input_tokens,
    outputTokens: output_tokens,
    cacheReadTokens: cache.cache_read_tokens,
    cacheWriteTokens: cache.cache_write_tokens,
    durationMs: duration_ms,
    finishReason,
    toolsCalled,
    thinking: thinking || null,
    runId: run.id,
  };
  return { response, cleaned: text };
}
