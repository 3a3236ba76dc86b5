import type { Call } from './call.js';
import { fieldOf } from './json-rpc.js';

/** The requests that share one id: more than one only if a peer reuses it. */
export type Open = { count: number; calls: Call[]; method: string };

// Neither a cancelled request nor a task is sure to be heard of again.
const REMEMBERED = 1000;

/** The requests of one side that await an answer, and its latest tasks. */
export class Ledger {
  readonly #open = new Map<unknown, Open>();
  readonly #cancelled = new Set<unknown>();
  readonly #tasks = new Map<unknown, Call>();

  open(id: unknown, method: string, call?: Call): void {
    const open = this.#open.get(id) ?? { count: 0, calls: [], method };
    open.count++;
    if (call && !open.calls.some(({ chain }) => chain === call.chain)) open.calls.push(call);
    this.#open.set(id, open);
    this.#cancelled.delete(id);
  }

  settle(id: unknown): Open | undefined {
    const open = this.#open.get(id);
    if (open && --open.count === 0) this.#forget(id);
    return open;
  }

  cancel(id: unknown): void {
    if (this.#open.has(id)) this.#cancelled.add(id);
    if (this.#cancelled.size > REMEMBERED) this.#forget(this.#cancelled.values().next().value);
  }

  noteTask(result: unknown, call: Call): void {
    const taskId = fieldOf(fieldOf(result, 'task') ?? result, 'taskId');
    if (typeof taskId === 'string') this.#tasks.set(taskId, call);
    if (this.#tasks.size > REMEMBERED) this.#tasks.delete(this.#tasks.keys().next().value);
  }

  callOfTask(params: unknown): Call | undefined {
    return this.#tasks.get(fieldOf(params, 'taskId'));
  }

  #forget(id: unknown): void {
    this.#open.delete(id);
    this.#cancelled.delete(id);
  }
}
