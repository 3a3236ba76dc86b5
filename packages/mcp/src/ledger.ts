import { LRUCache } from 'lru-cache';
import type { Conversation } from './conversation.js';
import { fieldOf, keyOf } from './json-rpc.js';

/** A request that awaits its answer. Without a conversation, the answer passes as it is. */
export type Request = {
  method: string;
  conversation?: Conversation;
  /** The tool or method that the model will have read the answer from. */
  source?: string;
  /** Ties a tool's result to its call in the exchange, which connections may share. */
  callId?: string;
  onResult?: (result: unknown) => void;
};

/** The requests that share one id: more than one only if a peer reuses it. */
type Open = { count: number; requests: Request[] };

// Neither a cancelled request nor a task is sure to be heard of again.
const REMEMBERED = { maxSize: 1000, sizeCalculation: () => 1 };

/** The requests of one side that await an answer, and its latest tasks. */
export class Ledger {
  readonly #open = new Map<string, Open>();
  readonly #cancelled = new LRUCache<string, true>({
    ...REMEMBERED,
    dispose: (_, key, reason) => void (reason === 'evict' && this.#open.delete(key)),
  });
  readonly #tasks = new LRUCache<string, Request>(REMEMBERED);

  open(id: unknown, request: Request): void {
    const open = this.#open.get(keyOf(id)) ?? { count: 0, requests: [] };
    open.count++;
    const isKnown = ({ method, conversation }: Request): boolean =>
      method === request.method && conversation?.chain === request.conversation?.chain;
    const twin = open.requests.find(isKnown);
    // Either call may be the one that is answered.
    if (twin) twin.callId = undefined;
    else open.requests.push(request);
    this.#open.set(keyOf(id), open);
    this.#cancelled.delete(keyOf(id));
  }

  settle(id: unknown): Request[] | undefined {
    const open = this.#open.get(keyOf(id));
    if (open && --open.count === 0) this.#forget(keyOf(id));
    return open?.requests;
  }

  cancel(id: unknown): void {
    if (this.#open.has(keyOf(id))) this.#cancelled.set(keyOf(id), true);
  }

  noteTask(result: unknown, request: Request): void {
    const taskId = fieldOf(fieldOf(result, 'task') ?? result, 'taskId');
    if (typeof taskId === 'string') this.#tasks.set(taskId, request);
  }

  callOfTask(params: unknown): Request | undefined {
    return this.#tasks.get(String(fieldOf(params, 'taskId')));
  }

  #forget(key: string): void {
    this.#open.delete(key);
    this.#cancelled.delete(key);
  }
}
