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
  /** How many turns have been stored. It tells an old copy from the latest, even if the history was trimmed. */
  readonly revision?: number;
};

export const NAMESPACE = 'conversations';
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
  const { history, createdAt, metadata, traces, revision } = stored;
  return {
    id: stored.id,
    history,
    createdAt,
    metadata,
    ...(traces !== undefined && { traces }),
    ...(revision && { revision }),
  };
}

/** Whether turns have been stored since `given` was read. */
function hasMovedOn(stored: Conversation, given: Conversation): boolean {
  if (given.revision !== undefined && stored.revision !== undefined) return stored.revision > given.revision;
  // Without a revision, a history that differs is the caller's own edit.
  const continues = given.history.every(({ content }, index) => stored.history[index]?.content === content);
  return continues && stored.history.length > given.history.length;
}

/** What a turn continues from, so that it overwrites none. */
export function latestOf(stored: Conversation | undefined, given: Conversation): Conversation {
  if (!stored) return given;
  const { history, traces, revision } = stored;
  return hasMovedOn(stored, given)
    ? { ...given, history, traces, revision }
    : { ...given, traces: given.traces ?? traces, revision };
}

/** A store that does not keep namespaces apart lists conversations among the facts. */
export const isStoredConversation = (value: unknown): boolean =>
  isRecord(value) && 'version' in value && isConversation(value);

export function saveConversation(memory: Memory, conversation: Conversation): Promise<void> {
  checkConversation(conversation);
  return memory.set(conversation.id, { ...conversation, version: FORMAT_VERSION }, NAMESPACE);
}
