import type { Exchange, GuardChain } from '@phpclaw/core';
import { LRUCache } from 'lru-cache';
import { Conversation } from './conversation.js';
import type { Message } from './json-rpc.js';
import type { GuardedRequest, Settings } from './options.js';

const MOST_CALLERS = { maxSize: 1000, sizeCalculation: () => 1 };

/** The conversations of one connection: one, unless the chain or the caller is picked for each request. */
export class Conversations {
  /** Takes what the server says unasked. */
  latest: Conversation | undefined;
  readonly #byChain = new WeakMap<GuardChain, LRUCache<string, Exchange>>();

  constructor(private readonly settings: Settings) {}

  async of(message: Message, extra: unknown): Promise<Conversation> {
    const { source, callerId, exchange } = this.settings;
    const request = { message, extra } as GuardedRequest;
    const chain = await source.chainFor(request);
    const own = await exchange?.(request);
    source.noteOwnExchange(chain, own);
    const kept = own ?? this.#exchangeFor(chain, typeof callerId === 'function' ? callerId(request) : callerId);
    return (this.latest = new Conversation(chain, kept, this.settings));
  }

  /** The same for a message that is no tool call, for which an application's functions may name no caller. */
  async ofOther(message: Message, extra: unknown): Promise<Conversation> {
    const { onlyChain } = this.settings.source;
    return this.of(message, extra).catch((error: unknown) => {
      if (!onlyChain) throw error;
      return new Conversation(onlyChain, onlyChain.exchange(), this.settings);
    });
  }

  #exchangeFor(chain: GuardChain, callerId: string | undefined): Exchange {
    const exchanges = this.#byChain.get(chain) ?? new LRUCache<string, Exchange>(MOST_CALLERS);
    const key = JSON.stringify([callerId]);
    const exchange = exchanges.get(key) ?? chain.exchange({ callerId });
    this.#byChain.set(chain, exchanges.set(key, exchange));
    return exchange;
  }
}
