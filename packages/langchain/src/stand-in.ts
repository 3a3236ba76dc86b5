import { AIMessage } from '@langchain/core/messages';
import { ownReplyTo } from '@phpclaw/core';

/** The application's own words for a block, after what the customer has seen. Any other error is thrown on. */
export function standIn(error: unknown, shown = ''): AIMessage {
  const own = ownReplyTo(error);
  if (!own) throw error;
  const content = shown ? `${shown}\n\n${own.text}` : own.text;
  return new AIMessage({ content, response_metadata: { phpclaw_blocked: own.blocked } });
}
