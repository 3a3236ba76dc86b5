import { isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import { warn } from '../support/shared.js';
import { FACTS, type Memory } from './memory.js';

/** The part of a Keyv instance that is used. */
type Keyv = {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown, ttlMs?: number): Promise<boolean>;
  delete(key: string): Promise<unknown>;
  iterator?(namespace: undefined): AsyncIterable<unknown>;
  on?(event: 'error', listener: (error: unknown) => void): unknown;
  readonly store?: unknown;
};

type Opened = { keyv: Keyv; failures: number; lastFailure?: unknown };

/** Listing keys walks the whole store, so the facts' keys are kept under this one. */
const INDEX = 'phpclaw-facts';
/** The index is made anew after this, which finds the facts that were written in some other way. */
const INDEX_MS = 600_000;

type Index = { keys: string[]; madeAt: number };

/**
 * Memory in any Keyv store that can list its keys: Redis, Postgres, SQLite, MongoDB and others.
 * @example new KeyvMemory((namespace) => new Keyv(new KeyvRedis(url), { namespace }))
 */
export class KeyvMemory implements Memory {
  readonly #open: (namespace: string) => Keyv;
  readonly #opened = new Map<string, Opened>();
  #indexing: Promise<Index> | undefined;

  /** `open` is called once for each namespace, and must give each a store of its own. */
  constructor(open: (namespace: string) => Keyv) {
    if (typeof open !== 'function') throw new ConfigError('KeyvMemory takes a function from a namespace to a Keyv.');
    this.#open = open;
  }

  get(key: string, namespace?: string): Promise<unknown> {
    return this.#checked(namespace, (keyv) => keyv.get(key));
  }

  async set(key: string, value: unknown, namespace: string = FACTS, ttlSeconds?: number): Promise<void> {
    await this.#write(key, value, namespace, ttlSeconds && ttlSeconds * 1000);
    if (namespace !== FACTS) return;
    // Dropping the index loses no key when two instances write at once, where adding to it could.
    await this.#indexing?.catch(() => {});
    if (!(await this.#storedIndex())?.keys.includes(key)) await this.forget(INDEX);
  }

  async forget(key: string, namespace?: string): Promise<void> {
    await this.#checked(namespace, (keyv) => keyv.delete(key));
  }

  async all(namespace: string = FACTS): Promise<Record<string, unknown>> {
    if (namespace !== FACTS) return Object.fromEntries(await this.#list(namespace));
    const { keys } =
      (await this.#storedIndex()) ??
      (await (this.#indexing ??= this.#makeIndex().finally(() => (this.#indexing = undefined))));
    const entries = await Promise.all(keys.map(async (key) => [key, await this.get(key)] as const));
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  async #storedIndex(): Promise<Index | undefined> {
    const index = (await this.get(INDEX)) as Index | undefined;
    return isRecord(index) && Date.now() - index.madeAt < INDEX_MS ? index : undefined;
  }

  async #makeIndex(): Promise<Index> {
    const index = { madeAt: Date.now(), keys: (await this.#list(FACTS)).map(([key]) => key) };
    await this.#write(INDEX, index, FACTS, INDEX_MS);
    return index;
  }

  #list(namespace: string): Promise<[string, unknown][]> {
    return this.#checked(namespace, async (keyv) => {
      if (!keyv.iterator) throw new ConfigError('This Keyv store cannot list its keys. Use one that has an iterator.');
      const entries: [string, unknown][] = [];
      for await (const entry of keyv.iterator(undefined)) entries.push(entry as [string, unknown]);
      return entries.filter(([key]) => key !== INDEX);
    });
  }

  async #write(key: string, value: unknown, namespace: string, ttlMs: number | undefined): Promise<void> {
    if (!(await this.#checked(namespace, (keyv) => keyv.set(key, value, ttlMs))))
      throw new Error('The Keyv store did not save the value.');
  }

  /** Keyv may answer a call that failed as if the key were missing, and tell only its listeners. */
  async #checked<Result>(namespace: string | undefined, call: (keyv: Keyv) => Promise<Result>): Promise<Result> {
    const opened = this.#store(namespace ?? FACTS);
    const { failures } = opened;
    const result = await call(opened.keyv);
    const mayBeFallback = !result || Array.isArray(result);
    if (mayBeFallback && opened.failures > failures)
      throw new Error('The Keyv store failed.', { cause: opened.lastFailure });
    return result;
  }

  #store(namespace: string): Opened {
    const known = this.#opened.get(namespace);
    if (known) return known;
    const keyv = this.#open(namespace);
    if ([...this.#opened.values()].some(({ keyv: other }) => (other.store ?? other) === (keyv.store ?? keyv)))
      warn(
        'KeyvMemory was given one store for two namespaces, which Keyv then mixes up. Make a new store in each call.',
      );
    const opened: Opened = { keyv, failures: 0 };
    keyv.on?.('error', (lastFailure) => Object.assign(opened, { failures: opened.failures + 1, lastFailure }));
    this.#opened.set(namespace, opened);
    return opened;
  }
}
