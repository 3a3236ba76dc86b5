import { exactJson } from '@phpclaw/core';
import { isJson, type Json, type Step } from '../api.js';
import { judgeCalls } from '../calls.js';
import { explainWithheld, isSuccess, type Reasons } from '../endings.js';
import type { Mark } from '../marks.js';
import { checkOtherFields } from '../other-fields.js';
import { checkPart, noteVendorsResult } from '../texts.js';

export type Block = { type: string; id?: string; name?: string; text?: string; input?: unknown } & Json;

export type Usage = Partial<
  Record<'input_tokens' | 'output_tokens' | 'cache_read_input_tokens' | 'cache_creation_input_tokens', number | null>
>;

export type Ending = { stop_reason?: string | null; usage?: Usage };

/** A `tool_use` block, and its input as JSON text. */
export type ToolUse = { block: Block; json: string };

export const REASONS: Reasons = {
  success: ['tool_use', 'end_turn', 'stop_sequence', 'pause_turn', 'compaction'],
  cut: ['max_tokens', 'refusal', 'model_context_window_exceeded', 'server_timeout', 'schema_enforcement_failed'],
};

/** The calls that the vendor runs itself. */
const VENDORS_CALLS = ['server_tool_use', 'mcp_tool_use'];

export const toolUseOf = (block: Block): ToolUse => ({ block, json: exactJson.stringify(block.input ?? {}) });

/** Judges the calls in place. If they are withheld instead, gives the fields that the reply gains. */
export async function finishMessage(
  step: Step,
  uses: ToolUse[],
  { stop_reason, usage }: Ending,
): Promise<Json | undefined> {
  const isWhole = isSuccess(REASONS, stop_reason);
  const calls = (isWhole ? uses : []).map((use) => ({
    id: use.block.id,
    name: use.block.name!,
    args: use.json,
    allow: (args: string) => (use.json = args),
    rename: ({ name, args }: Mark) => ([use.block.name, use.json] = [name, args]),
  }));
  const [cacheRead, cacheWrite] = [usage?.cache_read_input_tokens ?? 0, usage?.cache_creation_input_tokens ?? 0];
  // Unlike the other vendors, Anthropic leaves cached tokens out of its count of the input.
  const input = (usage?.input_tokens ?? 0) + cacheRead + cacheWrite;
  await judgeCalls(step, calls, { tokens: { input, output: usage?.output_tokens ?? 0, cacheRead, cacheWrite } });
  return isWhole || uses.length === 0 ? undefined : explainWithheld(REASONS, stop_reason);
}

/** A call's input waits for `finishMessage`. */
export async function checkBlock(step: Step, block: Block): Promise<Block> {
  const { type, input } = block;
  if (type === 'tool_use') return checkOtherFields(step, block, ['id', 'name', 'input']);
  if (type === 'text')
    return { ...(await checkPart(step, { ...block, text: '' })), text: await step.answer(block.text ?? '') };
  if (type === 'mcp_tool_listing') await noteVendorsResult(step, 'mcp_list_tools', block.tools ?? []);
  const checked = await checkPart(step, block);
  return VENDORS_CALLS.includes(type) && isJson(input) ? { ...checked, input: await step.structure(input) } : checked;
}

export async function checkMessage(step: Step, message: Json): Promise<Json> {
  const content: Block[] = [];
  for (const block of message.content as Block[]) content.push(await checkBlock(step, block));
  await checkOtherFields(step, message, ['content']);
  const uses = content.filter(({ type }) => type === 'tool_use').map(toolUseOf);
  const withheld = await finishMessage(step, uses, message);
  if (withheld) return { ...message, content: content.filter(({ type }) => type !== 'tool_use'), ...withheld };
  for (const { block, json } of uses) block.input = exactJson.parse(json);
  return { ...message, content };
}
