import type { JSONValue } from '@ai-sdk/provider';
import type { ModelStep } from '../adapter/model-step.js';
import type { ToolOutcome } from '../adapter/model-run.js';
import { abortable } from '../support/abortable.js';
import { messageOf } from '../support/message-of.js';
import { parseJson } from '../support/parse-json.js';
import type { PromptMessage, ToolCall, ToolOutput } from './language-model.js';
import type { Send } from './settings.js';
import type { PreparedTool } from './tool.js';

type Step = ModelStep<PromptMessage>;

/** The call's arguments, or `undefined` if they are not JSON. Each reader gets a copy of its own. */
export const argumentsOf = ({ input }: ToolCall): unknown => parseJson(input.trim() || '{}');

// JSON would write these as {} or refuse them.
function keepCollections(_key: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...(value as Set<unknown>)];
  return typeof value === 'bigint' ? String(value) : value;
}

/** A tool's error is as untrusted as its result. */
async function clean(
  { run }: Send,
  { toolCallId: id, toolName: name }: ToolCall,
  outcome: ToolOutcome,
): Promise<ToolOutcome> {
  const result = 'error' in outcome ? outcome.error : outcome.value;
  const verdict = await run.exchange.toolResult({ id, name, result }, run.setting.options);
  if (!verdict.allowed) return { error: `The result was withheld: ${verdict.reason}` };
  return 'error' in outcome ? { error: verdict.value as string } : { value: verdict.value };
}

async function execute(send: Send, step: Step, prepared: PreparedTool, call: ToolCall): Promise<ToolOutcome> {
  const { run, signal } = send;
  const args = argumentsOf(call);
  if (args === undefined) return { error: 'Invalid arguments: they are not JSON.' };
  const context = { callerId: run.exchange.callerId, runId: run.exchange.requestId, signal };
  const { needsApproval } = prepared.tool;
  // Nobody is asked about arguments that the tool's schema is about to refuse.
  const asks = (restored: unknown): Promise<boolean> =>
    prepared.parse(restored).then(
      (input) => (typeof needsApproval === 'function' ? needsApproval(input, context) : true),
      () => false,
    );
  const decided = await step.decide({
    id: call.toolCallId,
    name: call.toolName,
    args,
    needsApproval: needsApproval ? asks : false,
  });
  if (decided.decision !== 'allow') return { error: decided.reason };

  let outcome: ToolOutcome;
  try {
    const input = await prepared.parse(decided.args);
    run.toolsCalled.push(call.toolName);
    const result = await abortable(prepared.tool.execute(input, context), signal);
    // Guards must read exactly what the model will.
    outcome = { value: JSON.parse(JSON.stringify(result, keepCollections) ?? 'null') };
  } catch (error) {
    signal?.throwIfAborted();
    outcome = { error: messageOf(error) };
  }
  return clean(send, call, outcome);
}

/** Runs one call. What goes wrong with the call or the tool goes back to the model, which may then correct itself. */
export async function runTool(send: Send, step: Step, call: ToolCall): Promise<ToolOutput> {
  const { run, settings } = send;
  const { toolCallId: id, toolName: name } = call;
  const input = argumentsOf(call) ?? call.input;
  const prepared = settings.tools.find(({ tool }) => tool.name === name);
  if (!prepared) {
    const names = settings.tools.map(({ tool }) => tool.name);
    run.emitStep('tool.not_found', { tool_name: name, tool_input: input, available_tools: names });
    return { type: 'error-text', value: `There is no tool "${name}". Available tools: ${names.join(', ') || 'none'}.` };
  }

  const ended = run.toolStarted({ id, name, input });
  const outcome = await execute(send, step, prepared, call);
  ended(structuredClone(outcome));
  if ('error' in outcome) return { type: 'error-text', value: outcome.error };
  const value = outcome.value as JSONValue;
  return typeof value === 'string' ? { type: 'text', value } : { type: 'json', value };
}
