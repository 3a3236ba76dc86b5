import { isRecord } from '../support/check-options.js';
import { ConversationException } from './errors.js';
import type { Memory } from './memory.js';

export type Conversation = {
  readonly id: string;
  /** What the user typed and what the user was shown, with real values. */
  readonly history: readonly { readonly role: 'user' | 'assistant'; readonly content: string }[];
  /** ISO 8601. */
  readonly createdAt: string;
  readonly metadata: Record<string, unknown>;
  /** What the guards need at the next turn, if anything. It holds no value. Store it as it is. */
  readonly traces?: unknown;
};

const NAMESPACE = 'conversations';
const FORMAT_VERSION = 1;

const isTurn = (turn: unknown): boolean =>
  isRecord(turn) && (turn.role === 'user' || turn.role === 'assistant') && typeof turn.content === 'string';

function isConversation(value: unknown): value is Conversation {
  if (!isRecord(value)) return false;
  const { id, history, createdAt, metadata } = value;
  return (
    typeof id === 'string' &&
    typeof createdAt === 'string' &&
    isRecord(metadata) &&
    Array.isArray(history) &&
    history.every(isTurn)
  );
}

export function checkConversation(value: unknown): void {
  if (!isConversation(value)) throw new TypeError('Pass a conversation as "await agent.conversation()" gives it.');
}

export async function loadConversation(memory: Memory, id: string): Promise<Conversation | undefined> {
  const stored = await memory.get(id, NAMESPACE);
  if (stored === undefined) return undefined;
  const version = isRecord(stored) ? stored.version : undefined;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new ConversationException(
      `The stored conversation has format version ${version}, and this release reads ${FORMAT_VERSION}. Upgrade @phpclaw/core.`,
    );
  }
  if (version !== FORMAT_VERSION || !isConversation(stored)) {
    throw new ConversationException(
      'What is stored under this id is not a conversation. Memory must give back the value it was given.',
    );
  }
  const { history, createdAt, metadata, traces } = stored;
  return { id: stored.id, history, createdAt, metadata, ...(traces !== undefined && { traces }) };
}

/** The stored conversation if it has moved on since `given` was read, so that no turn is overwritten. */
export async function latestOf(memory: Memory, given: Conversation): Promise<Conversation> {
  const stored = await loadConversation(memory, given.id);
  if (!stored) return given;
  if (stored.history.length <= given.history.length)
    return given.traces || !stored.traces ? given : { ...given, traces: stored.traces };
  const continues = given.history.every(({ content }, index) => stored.history[index]!.content === content);
  return continues ? { ...given, history: stored.history, traces: stored.traces } : given;
}

export function saveConversation(memory: Memory, conversation: Conversation): Promise<void> {
  checkConversation(conversation);
  return memory.set(conversation.id, { ...conversation, version: FORMAT_VERSION }, NAMESPACE);
}
