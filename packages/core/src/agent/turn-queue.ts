import { abortable } from './abortable.js';
import type { Conversation } from './conversation.js';

/** Runs the turns of one conversation one after another, so that overlapping ones do not overwrite each other. */
export class TurnQueue {
  readonly #tails = new Map<string, Promise<Conversation | undefined>>();

  /** `turn` gets the conversation as the turn before it left it, when it had to wait for one. */
  run<Result extends { conversation: Conversation }>(
    id: string,
    signal: AbortSignal | undefined,
    turn: (latest: Conversation | undefined) => Promise<Result>,
  ): Promise<Result> {
    const previous = this.#tails.get(id);
    const result = abortable(previous, signal).then(turn);
    const tail = result.then(
      ({ conversation }) => conversation,
      () => previous,
    );
    this.#tails.set(id, tail);
    const leave = (): unknown => this.#tails.get(id) === tail && this.#tails.delete(id);
    // Leaves before the caller resumes, unless an earlier turn is still running.
    void result.then(leave, () => (previous ? tail.then(leave) : leave()));
    return result;
  }
}
