import type { Delivery } from '@phpclaw/core';
import { later, node } from './platform.js';
import { warnOnce } from './warn-once.js';

const MAX_EVENTS = 5000;
const MAX_CHARS = 8_000_000;
const WAVE = 32;
const PAUSE_MS = 20;
const PAUSE_AFTER_FAILURE_MS = 500;
const FLUSH_MS = 5000;

export type Parcel = { path: string; json: string };

const busy = new Set<EventQueue>();
let listening = false;

function flushAtExit(): void {
  if (listening) return;
  listening = true;
  node?.on?.('beforeExit', () => busy.forEach((queue) => void queue.finish()));
}

/**
 * Sends events in waves, off the request path. Between waves only an unreferenced timer is pending, so a process that
 * has no other work reaches `beforeExit`, where what is left gets one bounded chance.
 */
export class EventQueue {
  #waiting: Parcel[] = [];
  #chars = 0;
  #inFlight = 0;
  #wave: Promise<boolean> | undefined;
  #timer: ReturnType<typeof later> | undefined;
  #sent = 0;
  readonly #dropped = { queueFull: 0, undelivered: 0 };

  /** `send` never rejects, and says whether the receiver took the event. */
  constructor(private readonly send: (parcel: Parcel) => Promise<boolean>) {}

  add(parcel: Parcel): void {
    if (this.#waiting.length >= MAX_EVENTS || this.#chars + parcel.json.length > MAX_CHARS)
      return this.drop('queueFull');
    this.#waiting.push(parcel);
    this.#chars += parcel.json.length;
    busy.add(this);
    flushAtExit();
    this.#schedule();
  }

  drop(reason: keyof Delivery['dropped'], count: number = 1): void {
    if (count === 0) return;
    this.#dropped[reason] += count;
    const cause = reason === 'queueFull' ? 'their queue is full' : 'the receiver did not take them';
    warnOnce(`Cloud events were dropped because ${cause}. flush() gives the counts.`);
  }

  /** Waits until nothing is pending, or the time is up. */
  async flush(timeoutMs: number = FLUSH_MS): Promise<Delivery> {
    if (!(timeoutMs >= 0 && timeoutMs < 2 ** 31)) throw new RangeError('flush() takes a timeout in milliseconds.');
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeUp = new Promise<'time up'>((resolve) => (timer = setTimeout(resolve, timeoutMs, 'time up')));
    while (busy.has(this) && (await Promise.race([this.#sendWave(), timeUp])) !== 'time up');
    clearTimeout(timer);
    return { sent: this.#sent, pending: this.#waiting.length + this.#inFlight, dropped: { ...this.#dropped } };
  }

  /** The last chance, at exit. It ends early once a whole wave has failed. */
  async finish(): Promise<void> {
    const deadline = Date.now() + FLUSH_MS;
    while (busy.has(this) && Date.now() < deadline && (await this.#sendWave()));
    this.drop('undelivered', this.#take(Infinity).length);
    busy.delete(this);
  }

  #schedule(pauseMs: number = PAUSE_MS): void {
    if (!this.#wave) this.#timer ??= later(() => void this.#sendWave(), pauseMs);
  }

  #take(count: number): Parcel[] {
    const parcels = this.#waiting.splice(0, count);
    for (const { json } of parcels) this.#chars -= json.length;
    return parcels;
  }

  /** Starts a wave, or joins the one under way. Says whether any of it arrived. */
  #sendWave(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#wave) return this.#wave;
    const parcels = this.#take(WAVE);
    this.#inFlight = parcels.length;
    return (this.#wave = Promise.all(parcels.map(this.send)).then((results) => {
      const arrived = results.filter(Boolean).length;
      this.#sent += arrived;
      this.drop('undelivered', results.length - arrived);
      this.#inFlight = 0;
      this.#wave = undefined;
      if (this.#waiting.length > 0) this.#schedule(arrived > 0 ? PAUSE_MS : PAUSE_AFTER_FAILURE_MS);
      else busy.delete(this);
      return arrived > 0;
    }));
  }
}
