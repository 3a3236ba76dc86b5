import { ConfigError } from '../support/config-error.js';
import { FACTS, type Memory } from './memory.js';

/** The part of a Keyv instance that is used. */
type Keyv = {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown, ttlMs?: number): Promise<boolean>;
  delete(key: string): Promise<unknown>;
  iterator?(namespace: undefined): AsyncIterable<unknown>;
};

/**
 * Memory in any Keyv store that can list its keys: Redis, Postgres, SQLite, MongoDB and others.
 * @example new KeyvMemory((namespace) => new Keyv(new KeyvRedis(url), { namespace, throwOnErrors: true }))
 */
export class KeyvMemory implements Memory {
  readonly #open: (namespace: string) => Keyv;
  readonly #stores = new Map<string, Keyv>();

  /** `open` is called once for each namespace. */
  constructor(open: (namespace: string) => Keyv) {
    if (typeof open !== 'function') throw new ConfigError('KeyvMemory takes a function from a namespace to a Keyv.');
    this.#open = open;
  }

  get(key: string, namespace?: string): Promise<unknown> {
    return this.#store(namespace).get(key);
  }

  async set(key: string, value: unknown, namespace?: string, ttlSeconds?: number): Promise<void> {
    const stored = await this.#store(namespace).set(key, value, ttlSeconds && ttlSeconds * 1000);
    if (!stored)
      throw new Error('The Keyv store did not save the value. Open it with { throwOnErrors: true } to see why.');
  }

  async forget(key: string, namespace?: string): Promise<void> {
    await this.#store(namespace).delete(key);
  }

  async all(namespace?: string): Promise<Record<string, unknown>> {
    const store = this.#store(namespace);
    if (!store.iterator) throw new ConfigError('This Keyv store cannot list its keys. Use one that has an iterator.');
    const entries: [string, unknown][] = [];
    for await (const entry of store.iterator(undefined)) entries.push(entry as [string, unknown]);
    return Object.fromEntries(entries);
  }

  #store(namespace: string = FACTS): Keyv {
    if (!this.#stores.has(namespace)) this.#stores.set(namespace, this.#open(namespace));
    return this.#stores.get(namespace)!;
  }
}
