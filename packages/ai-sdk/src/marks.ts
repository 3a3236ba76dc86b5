// Middleware cannot answer a call or hold it back, so the decision travels in the call itself. It is then part of the
// history, and needs no store. `unmark` turns each call back before the model sees it again.
import type { PendingCall } from '@phpclaw/core';
import { partsOf, type Message, type Part } from './parts.js';

const REFUSED = 'phpclaw_refused';
const ASKED = '-phpclaw';

type Refusal = { toolName: string; reason: string; input: string };

/** No tool has this name, so the SDK runs nothing, records an error as the result, and goes on. */
export function markRefused(call: Part, reason: string): Part {
  const refusal: Refusal = { toolName: call.toolName!, reason, input: call.input as string };
  return { ...call, toolName: REFUSED, input: JSON.stringify({ [REFUSED]: refusal }) };
}

/** A tool from `guardTools` needs approval for a call with such an id. */
export function markAsked(call: Part, { guard, rule, reason }: Pick<PendingCall, 'guard' | 'rule' | 'reason'>): Part {
  const providerMetadata = { ...call.providerMetadata, phpclaw: { guard, rule, reason } };
  return { ...call, toolCallId: call.toolCallId + ASKED, providerMetadata };
}

export const isAsked = (toolCallId: string): boolean => toolCallId.endsWith(ASKED);

function refusalIn({ input }: Part): Refusal | undefined {
  const refusal = (input as Record<string, Partial<Refusal> | undefined> | null | undefined)?.[REFUSED];
  const isWhole = [refusal?.toolName, refusal?.reason, refusal?.input].every((field) => typeof field === 'string');
  return isWhole ? (refusal as Refusal) : undefined;
}

function parseArguments(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    return {};
  }
}

/** A model that writes a mark itself would choose the result of any tool, a trusted one included. */
export const isForged = (call: Part): boolean =>
  refusalIn({ ...call, input: parseArguments(call.input as string) }) !== undefined;

export function unmark(prompt: readonly Message[]): Message[] {
  const refusals = new Map<string, Refusal | undefined>();
  function restore(part: Part): Part {
    const { type, toolCallId: id } = part;
    if (typeof id !== 'string') return part;
    if (type === 'tool-call') refusals.set(id, refusalIn(part));
    const refusal = refusals.get(id);
    if (!refusal) return isAsked(id) ? { ...part, toolCallId: id.slice(0, -ASKED.length) } : part;
    const { toolName, reason, input } = refusal;
    if (type === 'tool-call') return { ...part, toolName, input: parseArguments(input) };
    return type === 'tool-result' ? { ...part, toolName, output: { type: 'error-text', value: reason } } : part;
  }
  return prompt.map((message) =>
    Array.isArray(message.content) ? { ...message, content: partsOf(message).map(restore) } : message,
  );
}
