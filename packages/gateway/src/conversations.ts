import type { Exchange, ExchangeStore, GuardChain } from '@phpclaw/core';
import { LRUCache } from 'lru-cache';
import type { Identity } from './http/identity.js';
import type { Tenant } from './tenants/tenant.js';

type Opening = { tenant: Tenant; identity: Identity; body: Buffer };

const MOST_CHARACTERS = 64_000_000;
const MOST_EXCHANGES = 2000;
/** As long as an adapter waits for a tool's result. */
const IDLE_MS = 900_000;

function weightOf(exchange: Exchange, body: Buffer): number {
  const { system, user, readings } = exchange.view();
  const texts = [system, user, ...readings.map(({ values }) => values)].flat();
  // The request is about to be remembered too, as it came and as it was cleaned.
  const characters = texts.reduce((sum, { length }) => sum + length, 2 * body.length);
  return Math.max(characters, MOST_CHARACTERS / MOST_EXCHANGES);
}

/**
 * Opens conversations from the store. The steps that follow one user's message share an exchange where they reach one
 * instance, so that the console shows them as one run. Nothing else depends on that: every step reads the store.
 */
export class Conversations {
  readonly #running = new LRUCache<string, { guards: GuardChain; exchange: Exchange }>({
    maxSize: MOST_CHARACTERS,
    ttl: IDLE_MS,
    ttlAutopurge: true,
  });

  constructor(readonly store: ExchangeStore) {}

  async open(id: string, { tenant: { source }, identity, body }: Opening, continuesRun: boolean): Promise<Exchange> {
    const { callerId, tenant } = identity;
    const key = JSON.stringify([tenant, callerId, id]);
    const guards = await source.chainFor();
    const running = continuesRun ? this.#running.get(key) : undefined;
    const exchange =
      running?.guards === guards
        ? running.exchange
        : await guards.open(id, { store: this.store, callerId, tenant, emit: source.emit });
    this.#running.set(key, { guards, exchange }, { size: weightOf(exchange, body) });
    return exchange;
  }
}
