import { ToolMessage, type ToolCall } from '@langchain/core/messages';
import { ToolInvocationError, type HITLRequest, type HITLResponse } from 'langchain';

export const refusal = ({ id = '', name }: ToolCall, content: string): ToolMessage =>
  new ToolMessage({ tool_call_id: id, name, content, status: 'error' });

/** Pauses the graph with the request of LangChain's own human-in-the-loop middleware. Only `approve` is a yes. */
export function askPerson({ name, args }: ToolCall, reason: string, interrupt: (value: unknown) => unknown): boolean {
  const request: HITLRequest = {
    actionRequests: [{ name, args, description: reason }],
    reviewConfigs: [{ actionName: name, allowedDecisions: ['approve', 'reject'] }],
  };
  return (interrupt(request) as Partial<HITLResponse> | undefined)?.decisions?.[0]?.type === 'approve';
}

/**
 * An agent tells the model about a tool's error, but once any middleware wraps tools it does so only for a
 * `ToolInvocationError`. This makes it one in place, since middleware that retries must get the tool's own error.
 */
export function forTheModel(error: unknown, call: ToolCall): unknown {
  // Interrupts and commands to a parent graph are thrown too.
  if (ToolInvocationError.isInstance(error) || (error as { is_bubble_up?: boolean } | undefined)?.is_bubble_up)
    return error;
  const own = error instanceof Error && Object.isExtensible(error) ? error : new Error(String(error));
  const message = { value: `${String(error)}\n Please fix your mistakes.`, configurable: true, writable: true };
  return Object.defineProperty(Object.assign(own, new ToolInvocationError(own, call)), 'message', message);
}
