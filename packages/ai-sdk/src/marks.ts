// Middleware cannot answer a call or hold it back, so the decision travels in the call itself. It is then part of the
// history, and needs no store. `unmark` turns each call back before the model sees it again.
import { RefusalMark, type PendingCall, type Refusal } from '@phpclaw/core';
import type { Call, Message, MessagePart } from './parts.js';

const ASKED = '-phpclaw';

/** No tool has this name, so the SDK runs nothing, records an error as the result, and goes on. */
export const markRefused = (call: Call, reason: string): Call => ({
  ...call,
  toolName: RefusalMark.toolName,
  input: RefusalMark.write({ ...call, reason }),
});

/** A tool from `guardTools` needs approval for a call with such an id. */
export function markAsked(call: Call, { guard, rule, reason }: Pick<PendingCall, 'guard' | 'rule' | 'reason'>): Call {
  const providerMetadata = { ...call.providerMetadata, phpclaw: { guard, rule, reason } };
  return { ...call, toolCallId: call.toolCallId + ASKED, providerMetadata };
}

export const isAsked = (toolCallId: string): boolean => toolCallId.endsWith(ASKED);

function parseInput(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    return {};
  }
}

export function unmark(prompt: readonly Message[]): Message[] {
  const refusals = new Map<string, Refusal | undefined>();
  function restore(part: MessagePart): MessagePart {
    if (part.type !== 'tool-call' && part.type !== 'tool-result') return part;
    const id = part.toolCallId;
    // A text that only spells a mark is the input of a tool that takes text.
    if (part.type === 'tool-call')
      refusals.set(id, typeof part.input === 'string' ? undefined : RefusalMark.read(part.input));
    const refusal = refusals.get(id);
    if (!refusal) return isAsked(id) ? { ...part, toolCallId: id.slice(0, -ASKED.length) } : part;
    const { toolName, reason, input } = refusal;
    if (part.type === 'tool-call') return { ...part, toolName, input: parseInput(input) };
    return { ...part, toolName, output: { type: 'error-text', value: reason } };
  }
  return prompt.map((message) =>
    Array.isArray(message.content) ? ({ ...message, content: message.content.map(restore) } as Message) : message,
  );
}
