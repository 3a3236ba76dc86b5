import { optionsOf } from './ai-sdk.js';
import { isNode, isToken } from './shape.js';

/** The end of a signature or a ciphertext is as hard to guess as the whole. */
const ID_LENGTH = 256;

/** An id for each signed or encrypted summary in a chat. The placeholders in one outlive the turns that they came from. */
export function summariesIn(messages: readonly object[]): string[] {
  const parts = messages.flatMap((message) =>
    'content' in message && Array.isArray(message.content) ? (message.content as unknown[]) : [message],
  );
  return parts
    .filter(isNode)
    .flatMap((part) => [part, ...optionsOf(part)])
    .filter(({ type }) => type === 'compaction')
    .map((summary) => summary.signature ?? summary.encrypted_content ?? summary.encryptedContent)
    .filter(isToken)
    .map((token) => token.slice(-ID_LENGTH));
}
