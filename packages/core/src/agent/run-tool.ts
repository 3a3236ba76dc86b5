import { parseJson } from '../support/parse-json.js';
import { abortable } from '../support/abortable.js';
import { messageOf } from './errors.js';
import type { ToolCall, ToolOutput } from './language-model.js';
import { millisecondsSince, type Run } from './run.js';
import type { PreparedTool } from './tool.js';

/** A refusal is our own word, where a tool's error is as untrusted as its result. */
type Outcome = { value: unknown } | { error: string; isRefusal?: boolean };

const refused = (error: string): Outcome => ({ error, isRefusal: true });

/** The call's arguments, or `undefined` if they are not JSON. Each reader gets a copy of its own. */
export const argumentsOf = ({ input }: ToolCall): unknown => parseJson(input.trim() || '{}');

// JSON would write these as {} or refuse them.
function keepCollections(_key: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...(value as Set<unknown>)];
  return typeof value === 'bigint' ? String(value) : value;
}

async function execute(run: Run, prepared: PreparedTool, call: ToolCall): Promise<Outcome> {
  const written = argumentsOf(call);
  if (written === undefined) return refused('Invalid arguments: they are not JSON.');
  const { callerId, signal } = run.request;
  const context = { callerId, runId: run.id, signal };
  const { needsApproval } = prepared.tool;
  // Nobody is asked about arguments that the tool's schema is about to refuse.
  const asks = (args: unknown): Promise<boolean> =>
    prepared.parse(args).then(
      (input) => (typeof needsApproval === 'function' ? needsApproval(input, context) : true),
      () => false,
    );
  const decided = await run.exchange.toolCall({
    id: call.toolCallId,
    name: call.toolName,
    args: written,
    needsApproval: needsApproval ? asks : false,
  });
  if (decided.decision === 'ask') return refused(`Blocked: ${decided.reason} There is nobody to ask.`);
  if (decided.decision === 'deny') return refused(`Blocked: ${decided.reason}`);

  try {
    const input = await prepared.parse(decided.args);
    run.toolsCalled.push(call.toolName);
    const result = await abortable(prepared.tool.execute(input, context), signal);
    // Guards must read exactly what the model will.
    return { value: JSON.parse(JSON.stringify(result, keepCollections) ?? 'null') };
  } catch (error) {
    signal?.throwIfAborted();
    return { error: messageOf(error) };
  }
}

async function sanitise(run: Run, { toolCallId: id, toolName: name }: ToolCall, outcome: Outcome): Promise<Outcome> {
  if ('isRefusal' in outcome) return outcome;
  const verdict = await run.exchange.toolResult({
    id,
    name,
    result: 'error' in outcome ? outcome.error : outcome.value,
  });
  if (!verdict.allowed) return { error: `The result was withheld: ${verdict.reason}` };
  return 'error' in outcome ? { error: verdict.value as string } : { value: verdict.value };
}

/** Runs one call. What goes wrong with the call or the tool goes back to the model, which may then correct itself. */
export async function runTool(run: Run, call: ToolCall): Promise<ToolOutput> {
  const { tools } = run.settings;
  const { iteration, emitStep } = run;
  const about = { tool_name: call.toolName, tool_input: argumentsOf(call) ?? call.input };
  const prepared = tools.find(({ tool }) => tool.name === call.toolName);
  if (!prepared) {
    const names = tools.map(({ tool }) => tool.name);
    const value = `There is no tool "${call.toolName}". Available tools: ${names.join(', ') || 'none'}.`;
    emitStep('tool.not_found', { ...about, available_tools: names });
    return { type: 'error-text', value };
  }

  emitStep('tool.before', { ...about, iteration });
  const startedAt = performance.now();
  const outcome = await sanitise(run, call, await execute(run, prepared, call));
  if ('error' in outcome) {
    emitStep('tool.error', { ...about, error: outcome.error });
    return { type: 'error-text', value: outcome.error };
  }
  const { value } = outcome;
  emitStep('tool.after', {
    ...about,
    iteration,
    tool_result: structuredClone(value),
    duration_ms: millisecondsSince(startedAt),
  });
  return { type: typeof value === 'string' ? 'text' : 'json', value };
}
