import type { Delivery } from '@phpclaw/core';
import type { Sender, QueuedEvent } from './senders.js';
import { Outage } from './outage.js';
import { later, node } from './platform.js';

const MAX_EVENTS = 5000;
const MAX_CHARS = 8_000_000;
const PAUSE_MS = 20;
const PAUSE_AFTER_FAILURE_MS = 500;
const FLUSH_MS = 5000;
const MAX_ATTEMPTS = 10;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 30_000;

type Group = { events: QueuedEvent[]; attempts: number; dueAt: number };

const busy = new Set<EventQueue>();
let listening = false;

function flushAtExit(): void {
  if (listening) return;
  listening = true;
  node?.on?.('beforeExit', () => busy.forEach((queue) => void queue.finish()));
}

/**
 * Sends events in groups, off the request path. Between groups only an unreferenced timer is pending, so a process that
 * has no other work reaches `beforeExit`, where what is left gets one bounded chance.
 */
export class EventQueue {
  #waiting: QueuedEvent[] = [];
  #chars = 0;
  /** What is being sent, or waits for its next attempt. */
  #group: Group | undefined;
  #sending: Promise<boolean> | undefined;
  readonly #losses = { queueFull: new Outage(), undelivered: new Outage() };
  #timer: ReturnType<typeof later> | undefined;
  #sent = 0;
  readonly #dropped = { queueFull: 0, undelivered: 0 };

  constructor(private readonly sender: Sender) {}

  add(event: QueuedEvent): void {
    if (this.#waiting.length >= MAX_EVENTS || this.#chars + event.json.length > MAX_CHARS)
      return this.drop('queueFull');
    this.#waiting.push(event);
    this.#chars += event.json.length;
    busy.add(this);
    flushAtExit();
    this.#schedule();
  }

  drop(reason: keyof Delivery['dropped'], count: number = 1): void {
    if (count === 0) return;
    this.#dropped[reason] += count;
    const cause = reason === 'queueFull' ? 'their queue is full' : 'the receiver did not take them';
    this.#losses[reason].begin(`Cloud events were dropped because ${cause}. flush() gives the counts.`);
  }

  /** Waits until nothing is pending, or the time is up. */
  async flush(timeoutMs: number = FLUSH_MS): Promise<Delivery> {
    if (!(timeoutMs >= 0 && timeoutMs < 2 ** 31)) throw new RangeError('flush() takes a timeout in milliseconds.');
    await this.#drain(timeoutMs, () => true);
    const pending = this.#waiting.length + (this.#group?.events.length ?? 0);
    return { sent: this.#sent, pending, dropped: { ...this.#dropped } };
  }

  /** The last chance, at exit. It ends early once a whole group is lost. */
  async finish(): Promise<void> {
    await this.#drain(FLUSH_MS, (isAlive) => isAlive);
    const unsent = this.#waiting.splice(0).length + (this.#group?.events.length ?? 0);
    this.#chars = 0;
    this.#group = undefined;
    this.drop('undelivered', unsent);
    busy.delete(this);
  }

  async #drain(timeoutMs: number, goesOn: (isAlive: boolean) => boolean): Promise<void> {
    const timers: ReturnType<typeof setTimeout>[] = [];
    const after = (delayMs: number): Promise<void> =>
      new Promise((resolve) => timers.push(setTimeout(resolve, delayMs)));
    const timeUp = after(timeoutMs).then(() => 'time up' as const);
    while (busy.has(this)) {
      const pauseMs = this.#sending ? 0 : (this.#group?.dueAt ?? 0) - performance.now();
      const result = await Promise.race([pauseMs > 0 ? after(pauseMs).then(() => true) : this.#sendGroup(), timeUp]);
      if (result === 'time up' || !goesOn(result)) break;
    }
    timers.forEach(clearTimeout);
  }

  #schedule(pauseMs: number = PAUSE_MS): void {
    if (!this.#sending) this.#timer ??= later(() => void this.#sendGroup(), pauseMs);
  }

  #take(): QueuedEvent[] {
    let [count, chars] = [0, 0];
    const { maxEvents, maxChars } = this.sender;
    while (count < Math.min(maxEvents, this.#waiting.length) && chars < maxChars)
      chars += this.#waiting[count++]!.json.length;
    this.#chars -= chars;
    return this.#waiting.splice(0, count);
  }

  /** Starts a group, or joins the one under way. Gives `false` if all of it was lost. */
  #sendGroup(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!busy.has(this)) return Promise.resolve(true);
    return (this.#sending ??= this.#attempt((this.#group ??= { events: this.#take(), attempts: 0, dueAt: 0 })));
  }

  async #attempt(group: Group): Promise<boolean> {
    const outcome = await this.sender.send(group.events);
    this.#sending = undefined;
    // It was given up at exit, and is already counted.
    if (this.#group !== group) return false;
    if ('retryAfterMs' in outcome && ++group.attempts < MAX_ATTEMPTS) {
      // The jitter keeps many clients from returning to a restarted receiver at once.
      const backoffMs = FIRST_RETRY_MS * 2 ** (group.attempts - 1) * (1 + Math.random() / 4);
      const pauseMs = Math.min(Math.max(backoffMs, outcome.retryAfterMs), LAST_RETRY_MS);
      group.dueAt = performance.now() + pauseMs;
      this.#schedule(pauseMs);
      return true;
    }
    const arrived = 'arrived' in outcome ? Math.min(outcome.arrived, group.events.length) : 0;
    this.#group = undefined;
    this.#sent += arrived;
    this.drop('undelivered', group.events.length - arrived);
    if (this.#waiting.length > 0) this.#schedule(arrived > 0 ? PAUSE_MS : PAUSE_AFTER_FAILURE_MS);
    else busy.delete(this);
    if (!busy.has(this) && arrived === group.events.length) Object.values(this.#losses).forEach((loss) => loss.end());
    return arrived > 0;
  }
}
