import type { GuardChain } from '../chain/guard-chain.js';
import type { Exchange } from '../exchange/exchange.js';
import { exchangeOf, keyFor, type Caller } from './call-context.js';
import { beginsWith, type ChatOutline } from './chat-outline.js';
import { ModelRun } from './model-run.js';
import type { StoredHistories } from './stored-histories.js';
import { take, wait, WAITS_FOR_RETRY, WAITS_FOR_TOOLS, type Waiting } from './waiting-runs.js';

const MOST_RETRIES = 10;

/** What a call says of the calls before it. */
export type Links = {
  /** Set if the client tells its retries from new calls. One that follows a timeout then counts once, too. */
  isRetry?: boolean;
  /** The history that the provider stores, and that the messages continue. */
  previousResponseId?: string;
  conversationId?: string;
};

/**
 * Finds the run that a call to a model belongs to, and leaves it where the next call will look. Ids can be forged or
 * collide, so an id alone never brings masked values: the caller must be named, or repeat the whole history.
 */
export class RunFinder {
  readonly #continues: string | undefined;

  constructor(
    private readonly guards: GuardChain,
    private readonly caller: Caller,
    private readonly chat: ChatOutline,
    readonly links: Links,
    readonly histories: StoredHistories,
  ) {
    this.#continues = links.conversationId ?? links.previousResponseId;
  }

  /** `isCounted` says that the run was admitted before this call. */
  async find(): Promise<{ run: ModelRun; isCounted: boolean }> {
    const before = (this.links.isRetry === false ? undefined : this.#takeRetried()) ?? this.#takeAnswered();
    if (before && this.#follows(before)) return { run: before.run, isCounted: true };

    const requestId = before?.run.exchange.requestId ?? this.caller.requestId;
    const exchange = exchangeOf({ ...this.caller, requestId }, this.guards);
    const run = before?.run ?? new ModelRun(exchange);
    try {
      await this.#inherit(exchange, run.exchange);
    } catch (error) {
      run.fail(error, false);
      throw error;
    }
    run.exchange = exchange;
    return { run, isCounted: before !== undefined };
  }

  awaitResults(run: ModelRun, callIds: readonly string[]): void {
    const keys = callIds.map((id) => this.#stepKey('call', id));
    wait({ run, chat: this.chat, continues: this.#continues, keys }, WAITS_FOR_TOOLS);
  }

  awaitRetry(run: ModelRun): void {
    if (++run.failures > MOST_RETRIES) return;
    wait({ run, chat: this.chat, continues: this.#continues, keys: [this.#retryKey()] }, WAITS_FOR_RETRY);
  }

  /** Keeps the exchange for a request that will continue this reply, or the conversation that it was added to. */
  async keep(exchange: Exchange, responseId: string | undefined): Promise<void> {
    const { conversationId } = this.links;
    if (responseId !== undefined) await this.histories.keep(responseId, exchange, false);
    if (conversationId !== undefined) await this.histories.keep(conversationId, exchange, true);
  }

  async #inherit(exchange: Exchange, earlier: Exchange): Promise<void> {
    if (this.#continues !== undefined) {
      await this.histories.inherit(this.#continues, exchange);
    } else if (earlier !== exchange) {
      // The history was trimmed, but the model has still read it.
      const facts = [...earlier.internals().memory.facts()];
      exchange.internals().memory.add(facts.filter(([kind]) => kind !== 'value' || this.caller.callerId));
    }
  }

  #follows({ chat, continues }: Waiting): boolean {
    return continues === this.#continues && beginsWith(this.chat, chat);
  }

  /** The user has said nothing new. */
  #repeats({ chat }: Waiting): boolean {
    return this.chat.said === undefined || this.chat.said === chat.said;
  }

  #takeRetried(): Waiting | undefined {
    return take(this.#retryKey(), (all) => all.find((before) => this.#follows(before) && this.#repeats(before)));
  }

  #takeAnswered(): Waiting | undefined {
    const callId = [...this.chat.results.keys()].at(-1);
    if (callId === undefined) return undefined;
    return take(this.#stepKey('call', callId), (all) => {
      const candidates = all.filter((before) => this.#repeats(before));
      return candidates.findLast((before) => this.#follows(before)) ?? candidates.at(-1);
    });
  }

  #retryKey(): string {
    return this.#stepKey('retry', this.chat.texts.length);
  }

  /** An exchange or a vault of the application's may hold more than the history shows. */
  #stepKey(kind: string, id: string | number): string {
    return keyFor(this.guards, this.caller, kind, id, this.caller.exchange, this.caller.vault);
  }
}
