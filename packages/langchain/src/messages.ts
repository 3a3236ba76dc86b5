import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import type { GuardChain, ScanContext } from '@phpclaw/core';

const ROLES: Record<string, string> = { human: 'user', ai: 'assistant' };

type Fields = { content: unknown; tool_calls?: unknown };

/** A copy of a message with other content. The provider's raw tool calls are dropped: they would bypass the cleaned ones. */
export function withFields<Message extends BaseMessage>(message: Message, fields: Fields): Message {
  const { id, name, response_metadata } = message;
  const additional_kwargs = { ...message.additional_kwargs, tool_calls: undefined, function_call: undefined };
  const own = Object.entries(message).filter(
    ([key]) => !key.startsWith('lc_') && key !== 'type' && key !== 'tool_call_chunks',
  );
  const Class = (AIMessage.isInstance(message) ? AIMessage : message.constructor) as new (fields: object) => Message;
  return new Class({ ...Object.fromEntries(own), id, name, response_metadata, additional_kwargs, ...fields });
}

/** Inspects LangChain messages as a chat, and gives cleaned copies. Throws a block. */
export async function cleanMessages(
  guards: GuardChain,
  messages: readonly BaseMessage[],
  context: ScanContext,
): Promise<BaseMessage[]> {
  const chat = messages.map((message) => ({
    role: 'role' in message && typeof message.role === 'string' ? message.role : (ROLES[message.type] ?? message.type),
    content: message.content,
    ...(AIMessage.isInstance(message) && { tool_calls: message.tool_calls }),
  }));
  const verdict = await guards.inspectMessages(chat, context);
  if (!verdict.allowed) throw verdict.error;
  return verdict.messages.map(({ content, tool_calls }, index) =>
    withFields(messages[index]!, tool_calls ? { content, tool_calls } : { content }),
  );
}
