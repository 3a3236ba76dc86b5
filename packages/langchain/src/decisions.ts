// A call is judged when the model makes it, and runs later, perhaps after a checkpoint and in another process. So the
// decision is noted in the model's message, under a digest of the call, and an edited call has none.
import { AIMessage, type BaseMessage, type ToolCall } from '@langchain/core/messages';
import type { ToolDecision } from '@phpclaw/core';

export type Decision = { decision: 'allow' } | { decision: 'deny' | 'ask'; reason: string };

type Notes = { phpclaw?: Record<string, Decision> };

async function digestOf({ id, name, args }: ToolCall): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify([id, name, args])));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** Gives the fields for the message's `response_metadata`, which no provider is sent. */
export async function noteDecisions(calls: ToolCall[], decisions: ToolDecision<unknown>[]): Promise<Notes> {
  const notes: Record<string, Decision> = {};
  for (const [at, decided] of decisions.entries()) {
    notes[await digestOf(calls[at]!)] =
      decided.decision === 'allow' ? { decision: 'allow' } : { decision: decided.decision, reason: decided.reason };
  }
  return decisions.length > 0 ? { phpclaw: notes } : {};
}

export async function findDecision(call: ToolCall, messages: readonly BaseMessage[]): Promise<Decision | undefined> {
  const notes = messages.findLast((message) => AIMessage.isInstance(message))?.response_metadata as Notes | undefined;
  return notes?.phpclaw?.[await digestOf(call)];
}
