import { GuardException } from '@phpclaw/core';

export type Job<Result> = {
  /** How much of the queue's capacity it takes. */
  cost: number;
  signal?: AbortSignal;
  /** The next job starts when this one's promise settles, so it should give up soon after its signal aborts. */
  run: () => Promise<Result>;
};

type Waiting = { cost: number; start: () => void };

const overloaded = (): GuardException =>
  new GuardException('The neural model has more text waiting than it can read in time. Try again in a few seconds.', {
    code: 'guard_overloaded',
  });

/** Runs jobs one at a time, in order. It refuses what does not fit at once, and forgets what is cancelled. */
export class JobQueue {
  readonly #waiting = new Set<Waiting>();
  #waitingCost = 0;
  #isRunning = false;

  constructor(private readonly capacity: number) {}

  async add<Result>({ cost, signal, run }: Job<Result>): Promise<Result> {
    signal?.throwIfAborted();
    if (this.#isRunning) await this.#waitForTurn(cost, signal);
    this.#isRunning = true;
    try {
      signal?.throwIfAborted();
      return await run();
    } finally {
      this.#startNext();
    }
  }

  #waitForTurn(cost: number, signal: AbortSignal | undefined): Promise<void> {
    // The first in line may be of any size, or a long text could never be read on a server that is in use.
    if (this.#waiting.size > 0 && this.#waitingCost + cost > this.capacity) throw overloaded();
    return new Promise((resolve, reject) => {
      const cancel = (): void => {
        this.#remove(waiting);
        reject(signal!.reason as Error);
      };
      const start = (): void => {
        signal?.removeEventListener('abort', cancel);
        resolve();
      };
      const waiting = { cost, start };
      signal?.addEventListener('abort', cancel, { once: true });
      this.#waiting.add(waiting);
      this.#waitingCost += cost;
    });
  }

  #startNext(): void {
    const [next] = this.#waiting;
    this.#isRunning = next !== undefined;
    if (!next) return;
    this.#remove(next);
    next.start();
  }

  #remove(waiting: Waiting): void {
    this.#waiting.delete(waiting);
    this.#waitingCost -= waiting.cost;
  }
}
