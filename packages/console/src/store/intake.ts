import { setImmediate } from 'node:timers/promises';
import type { Incoming } from './read-event.js';
import type { Database } from './schema.js';
import { writeEvents } from './write-events.js';

const EVENTS_PER_COMMIT = 2000;
const MAX_WAITING_CHARS = 64_000_000;

type Waiting = { events: Incoming[]; resolve(stored: number): void; reject(error: unknown): void };

/** Lets requests that arrive together share one commit, which is what a write costs most. */
export class Intake {
  readonly #waiting: Waiting[] = [];
  #chars = 0;
  #isWriting = false;

  constructor(private readonly db: Database) {}

  /** Resolves, with the number of new events, once all are committed. */
  async store(events: Incoming[]): Promise<number> {
    const chars = events.reduce((sum, { row }) => sum + row.body.length, 0);
    if (this.#chars + chars > MAX_WAITING_CHARS) throw new Error('More events are waiting than the database can take.');
    this.#chars += chars;
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.push({ events, resolve, reject });
        if (!this.#isWriting) void this.#write();
      });
    } finally {
      this.#chars -= chars;
    }
  }

  async #write(): Promise<void> {
    this.#isWriting = true;
    while (this.#waiting.length > 0) {
      await setImmediate();
      const [group, events]: [Waiting[], Incoming[]] = [[], []];
      while (this.#waiting.length > 0 && events.length < EVENTS_PER_COMMIT) {
        group.push(this.#waiting.shift()!);
        events.push(...group.at(-1)!.events);
      }
      try {
        const fresh = await writeEvents(this.db, events);
        for (const request of group) request.resolve(request.events.filter((event) => fresh.has(event)).length);
      } catch (error) {
        for (const request of group) request.reject(error);
      }
    }
    this.#isWriting = false;
  }
}
