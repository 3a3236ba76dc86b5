import { exactJson } from '@phpclaw/core';
import type { Json, Step } from '../api.js';
import { judgeCalls } from '../calls.js';
import type { Mark } from '../marks.js';
import { checkPart } from '../texts.js';

export type Block = { type: string; id?: string; name?: string; text?: string; input?: unknown } & Json;

export type Usage = Partial<
  Record<'input_tokens' | 'output_tokens' | 'cache_read_input_tokens' | 'cache_creation_input_tokens', number | null>
>;

export type Ending = { stop_reason?: string | null; usage?: Usage };

/** A `tool_use` block, and its input as JSON text. */
export type ToolUse = { block: Block; json: string };

const CUT_SHORT: unknown[] = [
  'max_tokens',
  'refusal',
  'model_context_window_exceeded',
  'server_timeout',
  'schema_enforcement_failed',
];

export const toolUseOf = (block: Block): ToolUse => ({ block, json: exactJson.stringify(block.input ?? {}) });

/** Judges the calls in place, and says whether they stay in the reply. */
export async function finishMessage(step: Step, uses: ToolUse[], { stop_reason, usage }: Ending): Promise<boolean> {
  const isWhole = !CUT_SHORT.includes(stop_reason);
  const calls = (isWhole ? uses : []).map((use) => ({
    id: use.block.id,
    name: use.block.name!,
    args: use.json,
    allow: (args: string) => (use.json = args),
    rename: ({ name, args }: Mark) => ([use.block.name, use.json] = [name, args]),
  }));
  const tokens = {
    input: usage?.input_tokens ?? 0,
    output: usage?.output_tokens ?? 0,
    cacheRead: usage?.cache_read_input_tokens ?? 0,
    cacheWrite: usage?.cache_creation_input_tokens ?? 0,
  };
  await judgeCalls(step, calls, { tokens });
  return isWhole;
}

async function checkBlock(step: Step, block: Block): Promise<Block> {
  if (block.type === 'tool_use') return block;
  if (block.type !== 'text') return checkPart(step, block);
  return { ...(await checkPart(step, { ...block, text: '' })), text: await step.answer(block.text ?? '') };
}

export async function checkMessage(step: Step, message: Json): Promise<Json> {
  const content: Block[] = [];
  for (const block of message.content as Block[]) content.push(await checkBlock(step, block));
  const uses = content.filter(({ type }) => type === 'tool_use').map(toolUseOf);
  if (!(await finishMessage(step, uses, message)))
    return { ...message, content: content.filter(({ type }) => type !== 'tool_use') };
  for (const { block, json } of uses) block.input = exactJson.parse(json);
  return { ...message, content };
}
