import type { Checked } from '../engine/reply-stream.js';
import { askModel, nameOf, type Answer, type Tokens } from './ask-model.js';
import { MaxIterationsException } from './errors.js';
import type { LanguageModel, PromptMessage, Reply } from './language-model.js';
import { argumentsOf, runTool } from './run-tool.js';
import type { Run } from './run.js';

export type Conclusion = { reply: Checked; thinking: string; finishReason: string; tokens: Tokens };

// The last call's arguments may be incomplete, and the provider may have objected to them.
const CUT_SHORT = ['length', 'content-filter'];

const textOf = (content: Reply['content'], type: 'text' | 'reasoning'): string =>
  content.map((part) => (part.type === type ? part.text : '')).join('');

// Providers need their own metadata back, such as the signature on a thinking block.
function echo(content: Reply['content']): object[] {
  return content.flatMap(({ providerMetadata: providerOptions, ...part }): object[] => {
    if (part.type === 'tool-call') return [{ ...part, input: argumentsOf(part) ?? {}, providerOptions }];
    return part.type === 'reasoning' || (part.type === 'text' && part.text) ? [{ ...part, providerOptions }] : [];
  });
}

async function checkOutput(run: Run, text: string): Promise<Checked> {
  const verdict = await run.exchange.reply(text);
  if (!verdict.allowed) throw verdict.error;
  return verdict;
}

async function conclude(run: Run, answers: readonly Answer[]): Promise<Conclusion> {
  const { content, streamed, finishReason } = answers.at(-1)!;
  const total = (name: keyof Tokens): number => answers.reduce((sum, { tokens }) => sum + tokens[name], 0);
  const thinking = answers
    .map((answer) => textOf(answer.content, 'reasoning'))
    .filter(Boolean)
    .join('\n\n');
  return {
    finishReason,
    reply: streamed ?? (await checkOutput(run, textOf(content, 'text'))),
    thinking: thinking && (await checkOutput(run, thinking)).text,
    tokens: {
      input_tokens: total('input_tokens'),
      output_tokens: total('output_tokens'),
      cache_read_tokens: total('cache_read_tokens'),
      cache_write_tokens: total('cache_write_tokens'),
    },
  };
}

/** Asks the model and runs the tools it calls, until it answers without calling any. */
export async function toolLoop(
  run: Run,
  model: LanguageModel,
  message: string,
  opening: readonly PromptMessage[],
): Promise<Conclusion> {
  const { maxIterations } = run.settings;
  const messages = [...opening];
  const answers: Answer[] = [];
  while (run.iteration < maxIterations) {
    run.nextIteration();
    run.emitStep('agent.iteration', {
      iteration: run.iteration,
      message,
      ...nameOf(model),
      history: structuredClone(messages),
    });
    const answer = await askModel(run, model, messages);
    answers.push(answer);
    const calls = answer.content.filter((part) => part.type === 'tool-call');
    if (calls.length === 0 || CUT_SHORT.includes(answer.finishReason)) return conclude(run, answers);

    const results = [];
    for (const call of calls) {
      results.push({
        type: 'tool-result',
        toolCallId: call.toolCallId,
        toolName: call.toolName,
        output: await runTool(run, call),
      });
    }
    messages.push({ role: 'assistant', content: echo(answer.content) }, { role: 'tool', content: results });
  }
  run.emit('agent.max_iterations', { message, max_iterations: maxIterations, ...nameOf(model) });
  throw new MaxIterationsException(maxIterations);
}
