import { isCutShort } from '../adapter/finish-reasons.js';
import { ModelStep } from '../adapter/model-step.js';
import { ConfigError } from '../support/config-error.js';
import { askModel, type Answer } from './ask-model.js';
import { MaxIterationsException, ProviderException } from './errors.js';
import type { LanguageModel, PromptMessage, Reply } from './language-model.js';
import { argumentsOf, runTool } from './run-tool.js';
import type { AgentResponse, Send } from './settings.js';

const textOf = ({ content }: Reply, type: 'text' | 'reasoning'): string =>
  content.map((part) => (part.type === type ? part.text : '')).join('');

type EchoedPart = Extract<PromptMessage, { role: 'assistant' }>['content'][number];

// Providers need their own metadata back, such as the signature on a thinking block.
function echo(content: Reply['content']): EchoedPart[] {
  return content.flatMap(({ providerMetadata: providerOptions, ...part }): EchoedPart[] => {
    if (part.type === 'tool-call') return [{ ...part, input: argumentsOf(part) ?? {}, providerOptions }];
    return part.type === 'reasoning' || (part.type === 'text' && part.text) ? [{ ...part, providerOptions }] : [];
  });
}

async function conclude({ run }: Send, step: ModelStep<PromptMessage>, answers: Answer[]): Promise<AgentResponse> {
  const last = answers.at(-1)!;
  const text = last.shown ?? (await step.answer(textOf(last, 'text')));
  const thoughts = answers.map((answer) => textOf(answer, 'reasoning')).filter(Boolean);
  const [thinking = null] = thoughts.length > 0 ? await step.structure([thoughts.join('\n\n')]) : [];
  run.end();
  return {
    text,
    ...run.setting.name,
    iterations: run.iteration,
    inputTokens: run.tokens.input,
    outputTokens: run.tokens.output,
    cacheReadTokens: run.tokens.cacheRead,
    cacheWriteTokens: run.tokens.cacheWrite,
    durationMs: run.durationMs,
    finishReason: last.finishReason?.unified ?? 'other',
    toolsCalled: run.toolsCalled,
    thinking: thinking || null,
    runId: run.exchange.requestId,
  };
}

async function toolLoop(send: Send, model: LanguageModel, messages: PromptMessage[]): Promise<AgentResponse> {
  const { run, settings } = send;
  const answers: Answer[] = [];
  while (run.iteration < settings.maxIterations) {
    const step = new ModelStep(messages, run, settings.tools.length);
    const answer = await askModel(send, model, step);
    answers.push(answer);
    const { inputTokens: { total: input, ...cache } = {}, outputTokens } = answer.usage ?? {};
    const calls = answer.content.filter((part) => part.type === 'tool-call');
    run.answered(calls.length > 0, { input, output: outputTokens?.total, ...cache });
    if (calls.length === 0 || isCutShort(answer.finishReason)) return conclude(send, step, answers);

    // Each call is judged once the results before it have been read.
    const results = [];
    for (const call of calls) {
      const { toolCallId, toolName } = call;
      results.push({ type: 'tool-result' as const, toolCallId, toolName, output: await runTool(send, step, call) });
    }
    messages.push({ role: 'assistant', content: echo(answer.content) }, { role: 'tool', content: results });
  }
  throw new MaxIterationsException(settings.maxIterations);
}

/** Asks the model and runs the tools it calls, until it answers without calling any. `message` is the user's, cleaned. */
export async function respond(send: Send, message: string, prompt: readonly PromptMessage[]): Promise<AgentResponse> {
  const { run, settings } = send;
  if (!settings.model)
    throw new ConfigError("This agent has no provider. Give it an AI SDK model: Claw.builder().provider(openai('…')).");
  run.begin(message);
  return toolLoop(send, settings.model, [...prompt]).catch((error: unknown) => {
    run.fail(error, error instanceof ProviderException);
    throw error;
  });
}
