import { abortable } from '../support/abortable.js';

/** Runs the turns of one conversation one after another, so that overlapping ones do not overwrite each other. */
export class TurnQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  run<Result>(id: string, signal: AbortSignal | undefined, turn: () => Promise<Result>): Promise<Result> {
    const previous = this.#tails.get(id);
    const result = abortable(previous, signal).then(turn);
    const tail: Promise<unknown> = Promise.allSettled([previous, result]).then(
      () => this.#tails.get(id) === tail && this.#tails.delete(id),
    );
    this.#tails.set(id, tail);
    return result;
  }
}
