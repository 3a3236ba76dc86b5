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
  #hasWarned = false;

  constructor(private readonly settings: Settings) {}

  async of(message: Message, extra: unknown): Promise<Conversation> {
    const { source, callerId, exchange } = this.settings;
    const request = { message, extra } as GuardedRequest;
    const chain = await source.chainFor(request);
    const own = await exchange?.(request);
    source.noteOwnExchange(chain, own);
    const kept = own ?? this.#exchangeFor(chain, typeof callerId === 'function' ? callerId(request) : callerId);
    return (this.latest = new Conversation(chain, kept, source.emit));
  }

  /** The same for a message that is no tool call, which an application's functions may not expect. */
  async ofOther(message: Message, extra: unknown): Promise<Conversation | undefined> {
    try {
      return await this.of(message, extra);
    } catch (error) {
      const { source } = this.settings;
      const { onlyChain } = source;
      if (onlyChain) return new Conversation(onlyChain, onlyChain.exchange(), source.emit);
      if (!this.#hasWarned) {
        const cause = error instanceof Error ? error.name : typeof error;
        console.warn(
          `phpclaw: The "guards" function of guardTransport() failed (${cause}) for a message that is no tool call, so such messages pass unguarded. Return a chain for every message.`,
        );
      }
      this.#hasWarned = true;
      return undefined;
    }
  }

  #exchangeFor(chain: GuardChain, callerId: string | undefined): Exchange {
    const exchanges = this.#byChain.get(chain) ?? new LRUCache<string, Exchange>(MOST_CALLERS);
    const key = JSON.stringify([callerId]);
    const exchange = exchanges.get(key) ?? chain.exchange({ callerId });
    this.#byChain.set(chain, exchanges.set(key, exchange));
    return exchange;
  }
}
