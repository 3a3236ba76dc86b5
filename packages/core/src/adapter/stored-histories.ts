// With `previous_response_id` or a stored conversation, the model sees turns that are not in the request.
import { LRUCache } from 'lru-cache';
import type { GuardChain } from '../chain/guard-chain.js';
import type { Exchange } from '../exchange/exchange.js';
import type { ExchangeMemory } from '../exchange/memory.js';
import type { ExchangeStore } from '../exchange/store.js';
import { GuardException } from '../findings/guard-exception.js';
import { keyFor, type Caller } from './call-context.js';
import { BOUNDS, sizeOf } from './waiting-runs.js';

const DAY = 86_400_000;

/** Stands in for a store. An entry has no memory if the provider gave its id to two replies. */
const inProcess = new LRUCache<string, { memory?: ExchangeMemory }>({
  ...BOUNDS,
  ttl: DAY,
  ttlAutopurge: true,
  sizeCalculation: ({ memory }) => sizeOf(memory?.weight ?? 0),
});

function unknownHistory(cause: string): GuardException {
  const remedy = 'Send the whole history, or continue it as the same caller and tenant, with the same "store".';
  return new GuardException(`This request continues a history that the provider stores, but ${cause}. ${remedy}`, {
    code: 'unknown_history',
  });
}

/** What one caller's exchanges knew, under the ids of what the provider stores. */
export class StoredHistories {
  constructor(
    private readonly guards: GuardChain,
    private readonly caller: Caller,
    private readonly store: ExchangeStore | undefined,
  ) {}

  /** Only a conversation or a batch is `shared` by several exchanges. A reply's id that comes twice is known for neither. */
  async keep(id: string, exchange: Exchange, isShared: boolean): Promise<void> {
    const { memory } = exchange.internals();
    if (!this.store) {
      const known = inProcess.get(this.#key(id));
      inProcess.set(this.#key(id), known && !isShared && known.memory !== memory ? {} : { memory });
      return;
    }
    const kept = (await this.#open(id, this.store)).internals();
    kept.memory.add(memory.facts());
    kept.memory.masks.note(`kept ${id}`, isShared ? '' : exchange.requestId);
    await kept.store!.save();
  }

  /** Merges into an exchange the history that its request continues. Throws if a value in it would be wrong or lost. */
  async inherit(id: string, exchange: Exchange): Promise<void> {
    const { caller, guards } = this;
    const { memory } = exchange.internals();
    const earlier = await this.#find(id);
    if (!earlier && guards.masks && !caller.vault) throw unknownHistory('what was masked in it is not known here');

    const values = [...(earlier?.masks.facts() ?? [])].flatMap((fact) => (fact[0] === 'value' ? [fact[1]] : []));
    const lacking = values.filter(({ placeholder, value }) => memory.masks.get(placeholder)?.value !== value);
    if (lacking.some(({ placeholder }) => memory.masks.get(placeholder)))
      throw unknownHistory('its placeholders stand for other values in the exchange that was given');
    // Whoever has the id can have the model repeat every placeholder.
    if (lacking.length > 0 && !caller.callerId)
      throw unknownHistory('its masked values are kept only for a caller who has a "callerId"');
    this.#merge(earlier, memory);
  }

  /**
   * The same for a summary, or for what is fetched by its id, and says whether it is known. That needs no `callerId`:
   * whoever has the one, or may fetch the other, would have had its values unmasked.
   */
  async recall(id: string, exchange: Exchange): Promise<boolean> {
    const earlier = await this.#find(id);
    this.#merge(earlier, exchange.internals().memory);
    return earlier !== undefined;
  }

  #merge(earlier: ExchangeMemory | undefined, memory: ExchangeMemory): void {
    if (earlier && earlier !== memory) memory.add(earlier.facts());
    // Who knows what the model has read there.
    if (!earlier && !this.caller.exchange) memory.noteReading(undefined, []);
  }

  async #find(id: string): Promise<ExchangeMemory | undefined> {
    if (!this.store) return inProcess.get(this.#key(id))?.memory;
    const { memory } = (await this.#open(id, this.store)).internals();
    return memory.masks.notes(`kept ${id}`).size === 1 ? memory : undefined;
  }

  #open(id: string, store: ExchangeStore): Promise<Exchange> {
    const { callerId, tenant } = this.caller;
    return this.guards.open(`stored by the provider as ${id}`, { store, callerId, tenant });
  }

  #key(id: string): string {
    return keyFor(this.guards, this.caller, id);
  }
}
