import { exactJson } from '@phpclaw/core';
import { moveAnnotation } from '../annotations.js';
import { isListOfJson, type Json, type Step } from '../api.js';
import { judgeCalls, type Call } from '../calls.js';
import { checkFields } from '../texts.js';

export type Tool = { name?: string; arguments?: unknown; input?: unknown };
export type ToolCall = { index?: number; id?: string; function?: Tool; custom?: Tool };
export type Calls = { tool_calls?: ToolCall[] | null; function_call?: Tool | null };
export type Usage = {
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
};

type Choice = { message?: Calls & Json; finish_reason?: string | null };

const CUT_SHORT: unknown[] = ['length', 'content_filter', 'error'];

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

/** Judges the calls of all choices in place, and takes them out of a choice that was cut short. */
export async function finishChoices(step: Step, choices: Choice[], usage: Usage | null | undefined): Promise<void> {
  for (const { message, finish_reason: reason } of choices) {
    if (!message || !CUT_SHORT.includes(reason)) continue;
    if (message.tool_calls?.length) delete message.tool_calls;
    if (message.function_call) delete message.function_call;
  }
  const { prompt_tokens: input, completion_tokens: output, prompt_tokens_details: details } = usage ?? {};
  const calls = choices.flatMap(({ message }) => callsIn(message ?? {}));
  await judgeCalls(step, calls, { tokens: { input, output, cacheRead: details?.cached_tokens } });
}

async function checkMessage(step: Step, message: Json): Promise<Json> {
  const { content: written } = message;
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
  for (const choice of choices) choice.message &&= await checkMessage(step, choice.message);
  await finishChoices(step, choices, completion.usage as Usage);
  return completion;
}
