import type { Json } from '../api.js';

/**
 * Keeps a stream in order around its tool calls. A call is judged once it is known how the reply ends, and the clients
 * place each item by its arrival, so whatever follows a call waits with it.
 */
export class HeldEvents<Call> {
  readonly #waiting: ({ event: Json } | { call: Call; index: number })[] = [];

  /** `indexField` names an event's place in the reply. */
  constructor(private readonly indexField: string) {}

  hold(call: Call, index: number): void {
    this.#waiting.push({ call, index });
  }

  /** Leaves a call out, and leaves the places of what follows it as they are. */
  forget(call: Call): void {
    this.#waiting.splice(
      this.#waiting.findLastIndex((held) => 'call' in held && held.call === call),
      1,
    );
  }

  /** Gives the events back, unless they must wait. */
  pass(events: Json[]): Json[] {
    if (this.#waiting.length === 0) return events;
    for (const event of events) this.#waiting.push({ event });
    return [];
  }

  /** `eventsOf` gives nothing for a call that is dropped, and what follows it then moves up. */
  release(eventsOf: (call: Call) => Json[]): Json[] {
    const dropped: number[] = [];
    const at = (event: Json, index: unknown): Json =>
      typeof index === 'number'
        ? { ...event, [this.indexField]: index - dropped.filter((gap) => gap < index).length }
        : event;
    return this.#waiting.splice(0).flatMap((held): Json[] => {
      if ('event' in held) return [at(held.event, held.event[this.indexField])];
      const events = eventsOf(held.call);
      if (events.length === 0) dropped.push(held.index);
      return events.map((event) => at(event, held.index));
    });
  }
}
