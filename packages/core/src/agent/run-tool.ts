import { parseJson } from '../support/parse-json.js';
import { abortable } from '../support/abortable.js';
import { messageOf } from './errors.js';
import type { ToolCall, ToolOutput } from './language-model.js';
import { millisecondsSince, type Run } from './run.js';
import type { PreparedTool } from './tool.js';

type Outcome = { value: unknown } | { error: string };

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
  if (written === undefined) return { error: 'Invalid arguments: they are not JSON.' };
  const context = run.context({ stage: 'tool_arguments', toolName: call.toolName, followUp: true });
  const verdict = await run.guards.inspectValue(run.vault.restore(written), context);
  if (!verdict.allowed) return { error: `Blocked: ${verdict.reason}` };

  const { callerId, signal } = run.request;
  try {
    const input = await prepared.parse(verdict.value);
    run.toolsCalled.push(call.toolName);
    const result = await abortable(prepared.tool.execute(input, { callerId, runId: run.id, signal }), signal);
    // Guards must read exactly what the model will.
    return { value: JSON.parse(JSON.stringify(result, keepCollections) ?? 'null') };
  } catch (error) {
    signal?.throwIfAborted();
    return { error: messageOf(error) };
  }
}

async function sanitise(run: Run, toolName: string, outcome: Outcome): Promise<Outcome> {
  const subject = 'error' in outcome ? outcome.error : outcome.value;
  const verdict = await run.guards.inspectValue(subject, run.context({ stage: 'tool_output', toolName }));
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
  const outcome = await sanitise(run, call.toolName, await execute(run, prepared, call));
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
