import type { GuardChain } from '../chain/guard-chain.js';
import type { Exchange } from '../exchange/exchange.js';
import { GuardException } from '../findings/guard-exception.js';
import type { Caller } from './call-context.js';
import { ExpiringStore } from './expiring-store.js';
import { ModelRun } from './model-run.js';
import { beginsWith, type Transcript } from './transcript.js';

const MINUTE = 60_000;
const WAITS_FOR_TOOLS = 15 * MINUTE;
const WAITS_FOR_RETRY = 2 * MINUTE;
const KEEPS_HISTORY = 24 * 60 * MINUTE;
const MOST_RETRIES = 10;

type Waiting = { run: ModelRun; transcript: Transcript; continues: string | undefined };
/** It has no exchange if the provider gave its id to two replies. */
type Stored = { exchange: Exchange | undefined; weight: number };

// They belong to the process, since many applications make an adapter for each request.
const waiting = new ExpiringStore<Waiting>(({ run }) => run.end());
const stored = new ExpiringStore<Stored>();

const serials = new WeakMap<object, number>();
let lastSerial = 0;

function identify(value: unknown): unknown {
  if (Object(value) !== value) return value === undefined ? null : `${typeof value} ${value as string}`;
  if (!serials.has(value as object)) serials.set(value as object, ++lastSerial);
  return serials.get(value as object);
}

function unknownHistory(cause: string): GuardException {
  const remedy = 'Send the whole history, or pass the exchange of its earlier turns: see save() and resume().';
  return new GuardException(`This request continues a history that the provider stores, but ${cause}. ${remedy}`, {
    code: 'unknown_history',
  });
}

/**
 * Ties one call to a model to the calls before and after it. Ids can be forged or collide, so an id alone never brings
 * masked values: the request must also repeat every text that they came from, or be from the same named caller.
 */
export class Continuity {
  #weight: number;

  /** `continues` is the id of a history that the provider stores. */
  constructor(
    private readonly guards: GuardChain,
    private readonly caller: Caller,
    private readonly transcript: Transcript,
    private readonly continues: string | undefined,
  ) {
    this.#weight = transcript.texts.reduce((sum, { length }) => sum + length, 0);
  }

  /** `isCounted` says that the run was admitted before this call. */
  findRun(isRetry = true): { run: ModelRun; isCounted: boolean } {
    const before = (isRetry ? this.#takeRetried() : undefined) ?? this.#takeAnswered();
    if (before && this.#follows(before)) return { run: before.run, isCounted: true };

    const { callerId, tenant, requestId, vault } = this.caller;
    const exchange =
      this.caller.exchange ??
      this.guards.exchange({ callerId, tenant, vault, requestId: before?.run.exchange.requestId ?? requestId });
    const run = before?.run ?? new ModelRun(exchange);
    try {
      if (this.continues !== undefined) this.#inherit(exchange, this.continues);
      // A history that was trimmed gets new placeholders, but what the model has read is not forgotten.
      else if (run.exchange !== exchange) exchange.recollection().load(run.exchange.recollection().save());
    } catch (error) {
      run.fail(error, false);
      throw error;
    }
    run.exchange = exchange;
    return { run, isCounted: before !== undefined };
  }

  awaitResults(run: ModelRun, callIds: readonly string[]): void {
    const keys = callIds.map((id) => this.#stepKey('call', id));
    this.#wait(run, keys, WAITS_FOR_TOOLS);
  }

  awaitRetry(run: ModelRun): void {
    if (++run.failures <= MOST_RETRIES) this.#wait(run, [this.#retryKey()], WAITS_FOR_RETRY);
  }

  /** Keeps the exchange for a request that will continue this reply, or the conversation that it was added to. */
  keep(exchange: Exchange, responseId: string | undefined, isConversation: boolean): void {
    if (responseId !== undefined) this.keepAs(exchange, responseId, false);
    if (isConversation) this.keepAs(exchange, this.continues!);
  }

  keepAs(exchange: Exchange, id: string, mayReplace = true): void {
    const weight = this.#weight + exchange.vault.weight;
    const key = this.#key('stored', id);
    const [known] = stored.get(key);
    if (known) stored.delete(known);
    const isAmbiguous = known && !mayReplace && known.exchange !== exchange;
    stored.add([key], isAmbiguous ? { exchange: undefined, weight: 0 } : { exchange, weight }, weight, KEEPS_HISTORY);
  }

  /** Needs no `callerId`: whoever has a summary, or may read what the provider stores, would have its values unmasked. */
  recall(exchange: Exchange, id: string): boolean {
    const isKnown = stored.get(this.#key('stored', id))[0]?.exchange !== undefined;
    if (isKnown) this.#inherit(exchange, id, false);
    else if (!this.caller.exchange) exchange.recollection().addReading({ values: [], attackFound: false });
    return isKnown;
  }

  #inherit(exchange: Exchange, id: string, needsCaller = true): void {
    const [{ exchange: earlier, weight = 0 } = {}] = stored.get(this.#key('stored', id));
    if (!earlier) {
      if (this.guards.masks && !this.caller.vault) throw unknownHistory('what was masked in it is not known here');
      // Who knows what the model has read there.
      if (!this.caller.exchange) exchange.recollection().addReading({ values: [], attackFound: false });
      return;
    }
    this.#weight += weight;
    if (earlier === exchange) return;
    const [masks, theirs] = [exchange.vault.open(), earlier.vault.open().save()];
    const lacking = theirs.held.filter(({ placeholder, value }) => masks.get(placeholder)?.value !== value);
    if (lacking.some(({ placeholder }) => masks.get(placeholder)))
      throw unknownHistory('its placeholders stand for other values in the exchange that was given');
    if (lacking.length > 0 && needsCaller && !this.caller.callerId)
      throw unknownHistory('its masked values are kept only for a caller who has a "callerId"');
    if (lacking.length > 0 || !this.caller.vault) masks.load(theirs);
    exchange.recollection().load(earlier.recollection().save());
  }

  #follows({ transcript, continues }: Waiting): boolean {
    return continues === this.continues && beginsWith(this.transcript, transcript);
  }

  #takeRetried(): Waiting | undefined {
    return this.#take(waiting.get(this.#retryKey()).find((before) => this.#follows(before) && this.#repeats(before)));
  }

  #takeAnswered(): Waiting | undefined {
    const callId = [...this.transcript.results.keys()].at(-1);
    if (callId === undefined) return undefined;
    const candidates = waiting.get(this.#stepKey('call', callId)).filter((before) => this.#repeats(before));
    return this.#take(candidates.findLast((before) => this.#follows(before)) ?? candidates.at(-1));
  }

  /** The user has said nothing new. */
  #repeats({ transcript }: Waiting): boolean {
    return this.transcript.said === undefined || this.transcript.said === transcript.said;
  }

  #take(found: Waiting | undefined): Waiting | undefined {
    if (found) waiting.delete(found);
    return found;
  }

  #wait(run: ModelRun, keys: readonly string[], lifeMs: number): void {
    const { transcript, continues } = this;
    waiting.add(keys, { run, transcript, continues }, this.#weight + run.exchange.vault.weight, lifeMs);
  }

  #retryKey(): string {
    return this.#stepKey('retry', this.transcript.texts.length);
  }

  /** An exchange or a vault of the application's may hold more than the history shows. */
  #stepKey(kind: string, id: string | number): string {
    return this.#key(kind, id, this.caller.exchange, this.caller.vault);
  }

  #key(...parts: unknown[]): string {
    const { callerId, tenant, ownKeys } = this.caller;
    return JSON.stringify([this.guards, callerId, tenant ?? ownKeys.tenant, ...parts].map(identify));
  }
}
