import { exactJson } from '@phpclaw/core';
import { moveAnnotation } from '../annotations.js';
import { isListOfJson, type Json, type Step } from '../api.js';
import { judgeCalls, type Call } from '../calls.js';
import { explainWithheld, isSuccess, type Reasons } from '../endings.js';
import { checkOtherFields } from '../other-fields.js';
import { checkFields, noteVendorsResult } from '../texts.js';

export type Tool = { name?: string; arguments?: unknown; input?: unknown };
export type ToolCall = { index?: number; id?: string; function?: Tool; custom?: Tool };
export type Calls = { tool_calls?: ToolCall[] | null; function_call?: Tool | null };
export type Usage = {
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
};

type Choice = { message?: Calls & Json; finish_reason?: string | null } & Json;

/** `closing` holds the finish reason, if there is one. */
type Ending = { message?: Calls & Json; closing?: Choice };

/** OpenAI's own, and those of compatible servers. */
export const REASONS: Reasons = {
  success: 'stop tool_calls function_call tool_call tool_use end_turn stop_sequence eos eos_token complete'.split(' '),
  cut: 'length content_filter error abort model_length max_tokens insufficient_system_resource sensitive'.split(' '),
};

/** Where compatible servers list what their search has found. */
export const SOURCE_LISTS = ['citations', 'search_results'];

const SEARCH_TRACES = [...SOURCE_LISTS, 'annotations', 'executed_tools'];

/** A model that searches makes no call, and only lists its sources. Says whether there are any. */
export async function noteSearch(step: Step, node: Json): Promise<boolean> {
  const found = SEARCH_TRACES.flatMap((field) => (Array.isArray(node[field]) ? (node[field] as unknown[]) : []));
  if (found.length > 0) await noteVendorsResult(step, 'web_search', found);
  return found.length > 0;
}

export async function checkBesideArguments(
  step: Step,
  { tool_calls: calls, function_call: legacy }: Calls,
): Promise<void> {
  for (const call of calls ?? []) await checkOtherFields(step, call, ['id', 'function', 'custom']);
  for (const tool of [legacy, ...(calls ?? []).flatMap((call) => [call.function, call.custom])])
    if (tool) await checkOtherFields(step, tool, ['name', 'arguments', 'input']);
}

function asCall(id: string | undefined, tool: Tool, field: 'arguments' | 'input'): Call {
  const written = tool[field] ?? '';
  // Some compatible servers give the arguments as an object.
  const isText = typeof written === 'string';
  return {
    id,
    name: tool.name!,
    args: isText ? written : exactJson.stringify(written),
    allow: (args) => (tool[field] = isText ? args : exactJson.parse(args)),
    rename: id === undefined ? undefined : ({ name, args }) => Object.assign(tool, { name, [field]: args }),
  };
}

function callsIn({ tool_calls: calls, function_call: legacy }: Calls): Call[] {
  const modern = (calls ?? []).map(({ id, function: called, custom }) =>
    called ? asCall(id, called, 'arguments') : asCall(id, custom ?? {}, 'input'),
  );
  return legacy ? [...modern, asCall(undefined, legacy, 'arguments')] : modern;
}

/** Judges the calls of all choices in place, and takes them out of a choice that did not succeed. */
export async function finishChoices(step: Step, choices: Ending[], usage: Usage | null | undefined): Promise<void> {
  for (const { message, closing = {} } of choices) {
    if (!message || isSuccess(REASONS, closing.finish_reason) || callsIn(message).length === 0) continue;
    delete message.tool_calls;
    delete message.function_call;
    Object.assign(closing, explainWithheld(REASONS, closing.finish_reason));
  }
  const { prompt_tokens: input, completion_tokens: output, prompt_tokens_details: details } = usage ?? {};
  const calls = choices.flatMap(({ message }) => callsIn(message ?? {}));
  await judgeCalls(step, calls, { tokens: { input, output, cacheRead: details?.cached_tokens } });
}

async function checkMessage(step: Step, message: Json): Promise<Json> {
  const { content: written } = message;
  await noteSearch(step, message);
  await checkBesideArguments(step, message);
  const uncalled = { ...message, tool_calls: undefined, function_call: undefined };
  const calls = { tool_calls: message.tool_calls, function_call: message.function_call };
  if (typeof written !== 'string') return { ...(await checkFields(step, uncalled)), ...calls, role: message.role };

  const checked: Json = await checkFields(step, { ...uncalled, content: null });
  const shown = await step.answer(written);
  if (isListOfJson(checked.annotations))
    checked.annotations = checked.annotations.map((annotation) => moveAnnotation(annotation, { written, shown }));
  return { ...checked, ...calls, role: message.role, content: shown };
}

export async function checkCompletion(step: Step, completion: Json): Promise<Json> {
  const choices = completion.choices as Choice[];
  await noteSearch(step, completion);
  for (const choice of choices) {
    choice.message &&= await checkMessage(step, choice.message);
    await checkOtherFields(step, choice, ['message']);
  }
  await checkOtherFields(step, completion, ['choices']);
  const endings = choices.map((choice) => ({ message: choice.message, closing: choice }));
  await finishChoices(step, endings, completion.usage as Usage);
  return completion;
}
