import { abortable } from '../support/abortable.js';
import { checkConversation, loadConversation, saveConversation, type Conversation } from './conversation.js';
import { writeIfFirst } from './lock.js';
import { observed } from './memory.js';
import type { Send } from './settings.js';
import { withTraces } from './traces.js';

/** Sees the conversation with the new turn before it is stored. What it returns, if anything, is stored instead. */
export type BeforePersist = (conversation: Conversation) => Conversation | void | Promise<Conversation | void>;

/** Stores a turn after `before` or, if another instance has stored turns meanwhile, after those. */
export async function storeTurn(
  { settings: { memory }, signal, run: { exchange, emit } }: Send,
  before: Conversation,
  said: Conversation['history'],
  beforePersist: BeforePersist | undefined,
): Promise<{ conversation: Conversation; turnCount: number }> {
  for (let base = before; ;) {
    const history = [...base.history, ...said];
    const turnCount = history.filter(({ role }) => role === 'user').length;
    const { revision = 0 } = base;
    const extended = { ...base, history, revision: revision + 1 };
    // Outside the lock, since it may take long, to summarise say.
    const chosen = (await beforePersist?.(extended)) ?? extended;
    checkConversation(chosen);
    const conversation = {
      ...withTraces(chosen, exchange, base === before ? undefined : base),
      revision: revision + 1,
    };
    const storing = writeIfFirst(memory, {
      name: `${before.id}:${revision}`,
      signal,
      async findNewer() {
        const stored = await loadConversation(memory, before.id);
        return (stored?.revision ?? 0) > revision ? stored : undefined;
      },
      write() {
        signal?.throwIfAborted();
        return saveConversation(observed(memory, emit), conversation);
      },
    });
    const newer = await abortable(storing, signal);
    if (!newer) return { conversation, turnCount };
    base = { ...base, history: newer.history, traces: newer.traces, revision: newer.revision };
  }
}
