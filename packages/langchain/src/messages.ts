import { AIMessage, type AIMessageChunk, type ToolCall } from '@langchain/core/messages';
import { isCutShort } from '@phpclaw/core';

export type Reply = AIMessage | AIMessageChunk;

// Each provider has its own words for why a reply ended.
const REASONS = ['finish_reason', 'stop_reason', 'stopReason', 'finishReason', 'done_reason', 'status'];
// Other models may never say why, so their silence proves nothing.
const ALWAYS_SAY_WHY: unknown[] = ['openai', 'anthropic'];
const CALL_BLOCKS: unknown[] = ['tool_use', 'tool_call', 'function_call'];

function reasonsOf({ response_metadata, additional_kwargs }: Reply): string[] {
  const notes: Record<string, unknown>[] = [response_metadata, additional_kwargs];
  return notes.flatMap((note) => REASONS.map((name) => note[name])).filter((reason) => typeof reason === 'string');
}

export const wasCutShort = (reply: Reply): boolean => reasonsOf(reply).some(isCutShort);

/** Whether a stream closed before the provider had finished. */
export const isCutOff = (reply: Reply): boolean =>
  ALWAYS_SAY_WHY.includes(reply.response_metadata.model_provider) &&
  reasonsOf(reply).every((reason) => reason === 'in_progress');

const withoutCallBlocks = <Blocks>(blocks: Blocks): Blocks =>
  Array.isArray(blocks)
    ? (blocks.filter((block: { type?: string }) => !CALL_BLOCKS.includes(block.type)) as Blocks)
    : blocks;

/** A copy with these calls. The provider's raw ones are dropped: they would bypass the judged ones. */
export function withCalls(reply: Reply, tool_calls: ToolCall[], metadata?: object): AIMessage {
  const { id, name, usage_metadata, invalid_tool_calls } = reply;
  const additional_kwargs = { ...reply.additional_kwargs, tool_calls: undefined, function_call: undefined };
  const response_metadata: Record<string, unknown> = { ...reply.response_metadata, ...metadata };
  let { content } = reply;
  // Providers refuse a history in which a call has no result.
  if (tool_calls.length === 0 && reply.tool_calls?.length) {
    content = withoutCallBlocks(content);
    if (response_metadata.output) response_metadata.output = withoutCallBlocks(response_metadata.output);
  }
  const fields = { id, name, content, usage_metadata, invalid_tool_calls };
  return new AIMessage({ ...fields, tool_calls, additional_kwargs, response_metadata });
}
