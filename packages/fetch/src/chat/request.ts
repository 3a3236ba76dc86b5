import { isJson, isListOfJson, type Json, type Prompt } from '../api.js';
import { unguardable } from '../errors.js';
import { readMark } from '../marks.js';

function unmark(messages: Json[]): Json[] {
  const reasons = new Map<unknown, string | undefined>();
  function unmarkCall(call: Json): Json {
    const [kind, field] = isJson(call.custom) ? ['custom', 'input'] : ['function', 'arguments'];
    const tool = call[kind];
    const mark = isJson(tool) ? readMark(tool.name, tool[field]) : undefined;
    reasons.set(call.id, mark?.reason);
    return mark ? { ...call, [kind]: { name: mark.toolName, [field]: mark.input } } : call;
  }
  return messages.map((message) => {
    if (isListOfJson(message.tool_calls)) return { ...message, tool_calls: message.tool_calls.map(unmarkCall) };
    const reason = message.role === 'tool' ? reasons.get(message.tool_call_id) : undefined;
    return reason === undefined ? message : { ...message, content: reason };
  });
}

export function readRequest(request: Json): Prompt {
  const { messages, prediction } = request;
  if (!isListOfJson(messages)) throw unguardable('"messages" is not a list of messages');
  const history = unmark(messages);
  if (!isJson(prediction)) return { messages: history, rebuild: (cleaned) => ({ ...request, messages: cleaned }) };
  return {
    // A prediction is often the user's own file.
    messages: [{ role: 'assistant', content: prediction.content }, ...history],
    rebuild: ([predicted, ...cleaned]) => ({
      ...request,
      messages: cleaned,
      prediction: { ...prediction, content: predicted!.content },
    }),
  };
}
