import { isJson, isListOfJson, type Json, type Prompt } from '../api.js';
import { parseJson } from '../body.js';
import { unguardable, UnknownThread } from '../errors.js';
import { readMark } from '../marks.js';

function unmark(messages: Json[]): Json[] {
  const reasons = new Map<unknown, string | undefined>();
  function unmarkBlock(block: Json): Json {
    if (block.type === 'tool_use') {
      const mark = readMark(block.name, block.input);
      reasons.set(block.id, mark?.reason);
      return mark ? { ...block, name: mark.toolName, input: parseJson(mark.input) ?? {} } : block;
    }
    const reason = block.type === 'tool_result' ? reasons.get(block.tool_use_id) : undefined;
    return reason === undefined ? block : { ...block, content: reason, is_error: true };
  }
  return messages.map((message) =>
    isListOfJson(message.content) ? { ...message, content: message.content.map(unmarkBlock) } : message,
  );
}

export function readRequest(request: Json): Prompt {
  const { messages, system, thread } = request;
  if (isJson(thread) && thread.type !== 'create') throw new UnknownThread();
  if (!isListOfJson(messages)) throw unguardable('"messages" is not a list of messages');
  const history = unmark(messages);
  const newest = history.at(-1)?.content;
  const failed = isListOfJson(newest) ? newest.filter((block) => block.is_error) : [];
  return {
    messages: system ? [{ role: 'system', content: system }, ...history] : history,
    failedCallIds: failed.map((block) => block.tool_use_id as string),
    rebuild: (cleaned) =>
      system
        ? { ...request, system: cleaned[0]!.content, messages: cleaned.slice(1) }
        : { ...request, messages: cleaned },
  };
}
